"""The reducer: how each event changes a MÄDN match."""

from core.engine.events import Ended, Event, Reseeded, SeatChanged
from core.madn.board import PIECES, START, YARD
from core.madn.events import DieRolled, PieceMoved, TableSet
from core.madn.moves import SIX, legal_moves
from core.madn.state import Opening, Phase, Pieces, State, Table

TRIES_FOR_A_SIX = 3


def initial(started: TableSet) -> State:
    """Return the state before the first roll."""
    table = Table.of(started)
    if started.given is not None:
        turn = table.colours.index(started.given.turn)
        return State(table, started.players, started.given.pieces, "roll", turn)
    seats = tuple(range(len(started.players)))
    pieces = ((YARD, YARD, YARD, START),) * len(seats)
    return State(table, started.players, pieces, "opening", turn=0, opening=Opening(seats))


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
    if type(event) is Reseeded:
        return state._replace(table=state.table.with_seed(event.seed))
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
    table, players, pieces, _, seat, _, _, rolls, tries, _, done, at_win, _ = state
    moves = legal_moves(table, pieces, seat, die)
    if moves or die == SIX:
        turn, tries = seat, 0
    elif tries + 1 < TRIES_FOR_A_SIX and has_three_tries(state):
        turn, tries = seat, tries + 1
    else:
        turn, tries = _next_seat(seat, len(players), done), 0
    phase: Phase = "move" if moves else "roll"
    # Spelled out here and below, because these two run for every event and _replace is slow.
    return State(
        table, players, pieces, phase, turn, die, seat, rolls + 1, tries, moves, done, at_win
    )


def _after_move(state: State, move: PieceMoved) -> State:
    table, players, pieces, _, seat, die, _, rolls, _, _, done, at_win, _ = state
    pieces = _relocated(pieces, seat, move.origin, move.target)
    if move.captured is not None:
        rival = table.colours.index(move.captured)
        square = (move.target + dict(table.rivals[seat])[rival]) % table.board.track
        pieces = _relocated(pieces, rival, square, YARD)
    finished = pieces[seat][0] >= table.board.track
    if finished:
        done, at_win = (*done, seat), at_win or players
    phase: Phase = "over" if len(done) == len(players) - 1 else "roll"
    turn = seat if die == SIX and not finished else _next_seat(seat, len(players), done)
    return State(table, players, pieces, phase, turn, die, seat, rolls, 0, (), done, at_win)


def _relocated(pieces: Pieces, seat: int, origin: int, target: int) -> Pieces:
    own = list(pieces[seat])
    own[own.index(origin)] = target
    own.sort()
    everyone = list(pieces)
    everyone[seat] = tuple(own)
    return tuple(everyone)


def _next_seat(seat: int, seats: int, done: tuple[int, ...]) -> int:
    seat = (seat + 1) % seats
    while seat in done:
        seat = (seat + 1) % seats
    return seat
