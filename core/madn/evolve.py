"""The reducer: how each event changes a MÄDN match."""

from core.engine.events import Ended, Event, Reseeded, SeatChanged, SeatRenamed
from core.madn.board import PIECES, START, YARD
from core.madn.events import DieRolled, PieceMoved, TableSet
from core.madn.moves import SIX, legal_moves
from core.madn.seats import handed_over, renamed
from core.madn.state import Opening, Phase, Pieces, State, Table

TRIES_FOR_A_SIX = 3

# Every roll and move makes a state. Its constructor takes twice as long, and ``_replace`` far more.
_new = tuple.__new__
_NO_OPENING = Opening(())


def initial(started: TableSet) -> State:
    """Return the state before the first roll."""
    table = Table.of(started)
    if started.given is not None:
        turn = table.colours.index(started.given.turn)
        return State(table, started.players, started.given.pieces, "roll", turn)
    seats = tuple(range(len(started.players)))
    pieces = tuple(_first_pieces(table, ahead) for ahead in started.head_start or [0] * len(seats))
    if started.first is not None:
        return State(table, started.players, pieces, "roll", table.colours.index(started.first))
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
        return handed_over(state, event)
    if type(event) is SeatRenamed:
        return renamed(state, event)
    if type(event) is Reseeded:
        return state._replace(table=state.table.with_seed(event.seed))
    if type(event) is Ended:
        return state._replace(phase="over", moves=())
    raise ValueError(f"{event.type} is no MÄDN event")


def has_three_tries(state: State) -> bool:
    """Whether the player in turn can do nothing but wait for a 6, and so may try three times."""
    if not state.table.house.three_rolls:
        return False
    own = state.pieces[state.moves_for]
    waiting = own.count(YARD)
    # The others cannot advance exactly if they fill the goal from d outwards.
    return waiting == PIECES or own[waiting] == state.table.track + waiting


def _first_pieces(table: Table, head_start: int) -> tuple[int, ...]:
    on_start = () if table.house.start_in_yard else (START,)
    in_goal = range(table.board.last + 1 - head_start, table.board.last + 1)
    return (*[YARD] * (PIECES - len(on_start) - head_start), *on_start, *in_goal)


def _after_opening_roll(state: State, die: int) -> State:
    seats, rolls = state.opening.seats, (*state.opening.rolls, die)
    state = state._replace(die=die, roller=state.turn, rolls=state.rolls + 1)
    if len(rolls) < len(seats):
        return state._replace(turn=seats[len(rolls)], opening=Opening(seats, rolls))
    highest = tuple(seat for seat, roll in zip(seats, rolls, strict=True) if roll == max(rolls))
    phase: Phase = "opening" if len(highest) > 1 else "roll"
    return state._replace(phase=phase, turn=highest[0], opening=Opening(highest))


def _after_roll(state: State, die: int) -> State:
    table, players, pieces, _, seat, _, _, rolls, tries, _, done, holders, _ = state
    moves = legal_moves(table, pieces, state.moves_for if table.has_teams else seat, die)
    if moves or die == SIX:
        turn, tries = seat, 0
    elif tries + 1 < TRIES_FOR_A_SIX and has_three_tries(state):
        turn, tries = seat, tries + 1
    else:
        turn, tries = _next_seat(seat, len(players), done), 0
    phase: Phase = "move" if moves else "roll"
    rolls += 1
    return _new(
        State,
        (
            table,
            players,
            pieces,
            phase,
            turn,
            die,
            seat,
            rolls,
            tries,
            moves,
            done,
            holders,
            _NO_OPENING,
        ),
    )


def _after_move(state: State, move: PieceMoved) -> State:
    table, players, pieces, _, seat, die, _, rolls, _, _, done, holders, _ = state
    track, owner = table.track, state.moves_for if table.has_teams else seat
    pieces = _relocated(pieces, owner, move.origin, move.target)
    if move.captured is not None:
        victim = table.colours.index(move.captured)
        square = dict(table.same_square[owner][move.target])[victim]
        pieces = _relocated(pieces, victim, square, YARD)
    phase: Phase = "roll"
    finished = pieces[owner][0] >= track
    if finished and pieces[table.partners[owner]][0] >= track:
        side = table.side_of(owner)
        done, holders = (*done, *side), holders._replace(at_win=holders.at_win or players)
        if len(done) + len(side) == len(players):
            phase = "over"
    turn = seat if die == SIX and not finished else _next_seat(seat, len(players), done)
    return _new(
        State,
        (table, players, pieces, phase, turn, die, seat, rolls, 0, (), done, holders, _NO_OPENING),
    )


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
