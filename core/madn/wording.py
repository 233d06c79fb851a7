"""A MÄDN match in words: the move list, the position and the caption in lists."""

from collections.abc import Iterable

from core.engine.events import Batch
from core.engine.rules import Json
from core.engine.wording import Glance, Line, Seat, stand_in_name
from core.madn.board import STAR, START, YARD
from core.madn.events import PieceMoved, Player
from core.madn.moments.labels import label_name as name_of_the_win
from core.madn.moments.race import squares_to_go
from core.madn.names import display_name, house_rule_wording, kind_name
from core.madn.ranking import ranked_sides
from core.madn.seats import known_as, stands_in
from core.madn.state import Side, State
from core.support.language import _, ngettext
from core.turns.game import TurnWording


def seat_name(state: State, seat: int) -> str:
    """Return the name of whoever holds a seat."""
    return display_name(state.players[seat].name)


def holder_name(state: State, player: Player) -> str:
    """Return a name to stand beside a seat's colour, by which no computer passes for a person."""
    if not player.is_human and player.name == player.colour:
        return _("Computer")
    return stand_in_name(player.name) if stands_in(state, player) else display_name(player.name)


def holders_name(state: State, side: Side) -> str:
    """Return the ``holder_name`` of a side's seats; of the winners', as they were at the win."""
    held = state.holders.at_win if side == state.winners else state.players
    return " & ".join(dict.fromkeys(holder_name(state, held[seat]) for seat in side))


def told_name(state: State, name: str) -> str:
    """Return a name for a sentence about a match: a computer's colour only tells it from others."""
    computers = [one.name for one in state.players if not one.is_human and one.name == one.colour]
    if name not in computers:
        return name
    return (
        _("Computer") if len(computers) == 1 else _("Computer {colour}", colour=display_name(name))
    )


def side_name(state: State, side: Side) -> str:
    """Return the names of those who hold a side's seats."""
    return _together(state.players[seat].name for seat in side)


def victim_name(state: State, seat: int) -> str:
    """Return whom the player in turn captures: the colour, if both have the same name."""
    victim = state.players[seat]
    return display_name(victim.colour if victim.name == state.player.name else victim.name)


def win_sentence(state: State) -> str:
    """Say who wins, by the names that held the seats at that moment."""
    names = {state.holders.at_win[seat].name: None for seat in state.winners}
    return ngettext("{name} wins", "{name} win", len(names), name=_together(names))


def house_rules_in_force(state: State) -> list[str]:
    """Return the names of the ways to play and the house rules that this match uses."""
    setup = state.table.setup
    ways = [_("Teams")] if setup.teams else []
    if setup.head_start:
        ways.append(_("Short match") if setup.is_short else _("Head start"))
    rules = house_rule_wording().items()
    return ways + [name for rule, (name, _text) in rules if getattr(setup.house, rule)]


def narrate(before: State, events: Batch, after: State) -> Line | None:
    """Return the line for a roll that ends by itself, or for a roll together with its move."""
    if after.phase == "move":
        return None
    event = events[0]
    if isinstance(event, PieceMoved):
        text = _move_text(before, event, after)
        marked = event.captured is not None or after.is_home(before.moves_for)
    else:
        text, marked = _roll_text(before, after), False
    return Line(text, before.player.colour, str(after.die), marked)


def way_left(state: State, side: Side) -> str:
    """Say how many squares a side still has to go."""
    left = squares_to_go(state, side)
    return ngettext("{count} to go", "{count} to go", left) if left else _("all home")


def describe(state: State) -> list[str]:
    """Return one line for each player, and what the match waits for."""
    lines = [
        f"{seat_name(state, seat)} ({display_name(player.colour)}, {kind_name(player.kind)}): "
        + " ".join(square_name(state, position) for position in state.pieces[seat])
        for seat, player in enumerate(state.players)
    ]
    if rules := house_rules_in_force(state):
        lines.append(_("House rules: {rules}", rules=", ".join(rules)))
    if places := ranked_sides(state):
        names = (f"{place}. {side_name(state, side)}" for place, side in enumerate(places, 1))
        lines.append(_("Ranking: {places}", places=", ".join(names)))
    name = seat_name(state, state.turn)
    if state.phase == "move":
        lines.append(_("{name} has rolled a {die} and is to move.", name=name, die=state.die))
    elif state.phase != "over":
        lines.append(_("{name} is to roll.", name=name))
    return lines


def caption(preview: Json) -> tuple[str, str]:
    """Return the humans' names with the number of computers, and the winner or the move."""
    # A person who has handed a seat over is still what the match is remembered by.
    seats = _seats(preview)
    who = [display_name(seat.name) for seat in seats if not _is_nameless_computer(seat)]
    computers = len(seats) - len(who)
    who = list(dict.fromkeys(who))
    if computers:
        who.append(ngettext("{count} computer", "{count} computers", computers))
    return ", ".join(who), glance(preview).result


def glance(preview: Json) -> Glance:
    """Return the sides with their colours, and the winner or the move."""
    seats = _seats(preview)
    sides = [[seats[seat] for seat in side] for side in preview["sides"]]
    if not preview["won"]:
        rolls = preview["rolls"]
        return Glance(sides, _("Move {number}", number=rolls) if rolls else _("Just begun"))
    winners = dict.fromkeys(seat.name for seat in sides[0])
    won = ngettext("{name} won", "{name} won", len(winners), name=_together(winners))
    return Glance(sides, won, True)


def label_name(label: str) -> str:
    """Return what a label is called."""
    ways = {"teams": _("Teams"), "short": _("Short"), "head start": _("Head start")}
    return ways.get(label) or name_of_the_win(label)


def _seats(preview: Json) -> list[Seat]:
    parts = zip(preview["names"], preview["pieces"], preview["humans"], strict=True)
    return [Seat(name, colour, not human) for name, colour, human in parts]


def _is_nameless_computer(seat: Seat) -> bool:
    return seat.is_computer and seat.name in STAR.colours


def _together(names: Iterable[str]) -> str:
    return " & ".join(dict.fromkeys(map(display_name, names)))


def _roll_text(before: State, after: State) -> str:
    name = seat_name(before, before.turn)
    if before.phase != "opening":
        return _("{name} cannot move", name=name)
    if after.phase == "roll":
        starter = seat_name(after, after.turn)
        return _("{name} rolls; {starter} starts", name=name, starter=starter)
    if not after.opening.rolls:
        return _("{name} rolls; the highest are tied", name=name)
    return _("{name} rolls for the start", name=name)


def _move_text(before: State, move: PieceMoved, after: State) -> str:
    name = seat_name(before, before.turn)
    if after.done != before.done:
        if not before.done:
            return win_sentence(after)
        names = {after.players[seat].name: None for seat in after.table.side_of(before.turn)}
        return ngettext(
            "{name} finishes in place {place}",
            "{name} finish in place {place}",
            len(names),
            name=_together(names),
            place=after.places_taken,
        )
    if after.is_home(before.moves_for):
        return _("{name} has all four home", name=name)
    if move.captured is not None:
        rival = victim_name(before, before.table.colours.index(move.captured))
        if move.target < move.origin:
            return _("{name} captures {rival} backwards", name=name, rival=rival)
        return _("{name} captures {rival}", name=name, rival=rival)
    if move.origin == YARD:
        return _("{name} brings a piece out", name=name)
    if move.origin == START and YARD in before.pieces[before.moves_for]:
        return _("{name} clears the start square", name=name)
    if move.origin < before.table.board.track <= move.target:
        return _("{name} reaches the goal", name=name)
    return ngettext(
        "{name} moves {count} square", "{name} moves {count} squares", before.die, name=name
    )


def square_name(state: State, position: int) -> str:
    """Return a position as the board letters it, or its number on the track."""
    in_goal = position - state.table.board.track
    if in_goal >= 0:
        return "abcd"[in_goal]
    return {YARD: "B", START: "A"}.get(position, str(position))


WORDING = TurnWording(
    caption=caption,
    glance=glance,
    known_as=known_as,
    labels=("teams", "short", "head start", "close", "comeback"),
    label_name=label_name,
    describe=describe,
    narrate=narrate,
    display_name=display_name,
)
