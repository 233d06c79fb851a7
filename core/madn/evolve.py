"""The reducer: how each event changes a MÄDN match."""

from core.events import Ended, Event, SeatChanged
from core.madn.board import PIECES, START, YARD
from core.madn.events import DieRolled, PieceMoved, TableSet
from core.madn.moves import SIX, legal_moves
from core.madn.state import Opening, Phase, Pieces, State, Table

TRIES_FOR_A_SIX = 3


def initial(setup: TableSet) -> State:
    """Return the state before the first roll."""
    table = Table.of(setup)
    if setup.given is not None:
        turn = table.colours.index(setup.given.turn)
        return State(table, setup.players, setup.given.pieces, "roll", turn)
    seats = tuple(range(len(setup.players)))
    pieces = ((YARD, YARD, YARD, START),) * len(seats)
    return State(table, setup.players, pieces, "opening", turn=0, opening=Opening(seats))


def evolve(state: State, event: Event) -> State:
    """Return the state after an event."""
    if type(event) is DieRolled:
        if state.phase == "opening":
            return _after_opening_roll(state, event.value)
        return _after_roll(state, event.value)
    if type(event) is PieceMoved:
        return _after_move(state, event)
    if type(event) is SeatChanged:
        players = tuple(
            player.model_copy(update={"kind": event.kind})
            if player.colour == event.seat
            else player
            for player in state.players
        )
        return state._replace(players=players)
    if type(event) is Ended:
        return state._replace(phase="over", moves=())
    raise ValueError(f"{event.type} is no MÄDN event")


def has_three_tries(state: State) -> bool:
    """Whether the player in turn can do nothing but wait for a 6, and so may try three times."""
    if not state.table.house.three_rolls:
        return False
    own = state.pieces[state.turn]
    waiting = own.count(YARD)
    # The others cannot advance exactly if they fill the goal from d outwards.
    return waiting == PIECES or own[waiting] == state.table.board.track + waiting


def ranking(state: State) -> list[int]:
    """Return the seats that are done; once the match is over, the others follow by progress."""
    if state.phase != "over":
        return list(state.done)
    others = [seat for seat in range(len(state.players)) if seat not in state.done]
    return [*state.done, *sorted(others, key=lambda seat: -sum(state.pieces[seat]))]


def _after_opening_roll(state: State, die: int) -> State:
    seats, rolls = state.opening.seats, (*state.opening.rolls, die)
    state = state._replace(die=die, roller=state.turn, rolls=state.rolls + 1)
    if len(rolls) < len(seats):
        return state._replace(turn=seats[len(rolls)], opening=Opening(seats, rolls))
    highest = tuple(seat for seat, roll in zip(seats, rolls, strict=True) if roll == max(rolls))
    phase: Phase = "opening" if len(highest) > 1 else "roll"
    return state._replace(phase=phase, turn=highest[0], opening=Opening(highest))


def _after_roll(state: State, die: int) -> State:
    moves = legal_moves(state.table, state.pieces, state.turn, die)
    if moves or die == SIX:
        turn, tries = state.turn, 0
    elif state.tries + 1 < TRIES_FOR_A_SIX and has_three_tries(state):
        turn, tries = state.turn, state.tries + 1
    else:
        turn, tries = _next_seat(state), 0
    return state._replace(
        phase="move" if moves else "roll",
        turn=turn,
        die=die,
        roller=state.turn,
        rolls=state.rolls + 1,
        tries=tries,
        moves=moves,
    )


def _after_move(state: State, move: PieceMoved) -> State:
    table, seat = state.table, state.turn
    pieces = _relocated(state.pieces, seat, move.origin, move.target)
    if move.captured is not None:
        rival = table.colours.index(move.captured)
        square = (move.target + dict(table.rivals[seat])[rival]) % table.board.track
        pieces = _relocated(pieces, rival, square, YARD)
    finished = pieces[seat][0] >= table.board.track
    done = (*state.done, seat) if finished else state.done
    return state._replace(
        pieces=pieces,
        phase="over" if len(done) == len(pieces) - 1 else "roll",
        turn=seat if state.die == SIX and not finished else _next_seat(state),
        moves=(),
        done=done,
    )


def _relocated(pieces: Pieces, seat: int, origin: int, target: int) -> Pieces:
    own = list(pieces[seat])
    own[own.index(origin)] = target
    own.sort()
    return (*pieces[:seat], tuple(own), *pieces[seat + 1 :])


def _next_seat(state: State) -> int:
    seat = (state.turn + 1) % len(state.players)
    while seat in state.done:
        seat = (seat + 1) % len(state.players)
    return seat
