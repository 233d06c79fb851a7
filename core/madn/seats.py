"""Who holds the seats: handing one over, correcting a name, and the people of a match."""

from collections.abc import Callable

from core.engine.events import SeatChanged, SeatRenamed
from core.madn.events import Player
from core.madn.state import Holders, State

# Every state carries them, so without a limit a match's memory could grow quadratically.
_MOST_FORMER_HOLDERS = 24


def handed_over(state: State, event: SeatChanged) -> State:
    """Return the state with another kind of player in a seat, or with someone new."""
    seat = _seat_of(state, event.seat)
    leaving, holders = state.players[seat], state.holders
    taking = Player(colour=leaving.colour, kind=event.kind, name=event.name or leaving.name)
    if leaving.is_human and leaving not in holders.former:
        holders = holders._replace(former=(*holders.former, leaving)[-_MOST_FORMER_HOLDERS:])
    players = (*state.players[:seat], taking, *state.players[seat + 1 :])
    return state._replace(players=players, holders=holders)


def renamed(state: State, event: SeatRenamed) -> State:
    """Return the state with a seat's present name corrected, wherever that seat remembers it."""
    wrong = state.players[_seat_of(state, event.seat)]

    def corrected(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(
            player.model_copy(update={"name": event.name})
            if (player.colour, player.name) == (wrong.colour, wrong.name)
            else player
            for player in players
        )

    holders = Holders(*map(corrected, state.holders))
    return state._replace(players=corrected(state.players), holders=holders)


def known_as(state: State, present_name: Callable[[str], str]) -> State:
    """Return a state for showing, with each stored name replaced by what it is known as."""

    def named(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(
            one
            if (name := present_name(one.name)) == one.name
            else one.model_copy(update={"name": name})
            for one in players
        )

    return state._replace(players=named(state.players), holders=Holders(*map(named, state.holders)))


def stands_in(state: State, player: Player) -> bool:
    """Whether a seat's holder is a computer that plays on for a human."""
    former = {(one.colour, one.name) for one in state.holders.former}
    return not player.is_human and (player.colour, player.name) in former


def human_names(state: State) -> list[str]:
    """Return the name of every human who holds a seat or has held one, each once."""
    players = (*state.players, *state.holders.former)
    return list({player.name: None for player in players if player.is_human})


def _seat_of(state: State, colour: str) -> int:
    return [str(player.colour) for player in state.players].index(colour)
