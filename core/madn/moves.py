"""Which moves a roll allows."""

from enum import Enum, auto
from functools import cache

from core.madn.board import PIECES, START, YARD
from core.madn.state import Move, Pieces, Table

SIX = 6

# There are few different moves, and looking one up is quicker than making it.
_move = cache(Move)


class Obstacle(Enum):
    """What keeps a piece from reaching a square."""

    BEYOND_GOAL = auto()
    OWN_PIECE = auto()
    GOAL_JUMP = auto()
    BARRIER = auto()
    SAFE_START = auto()


def legal_moves(
    table: Table, pieces: Pieces, seat: int, die: int, may_decline: bool = False
) -> tuple[Move, ...]:
    """Return the distinct moves that a seat may make with a roll, rearmost piece first.

    With ``may_decline``, as if nobody had to capture.
    """
    own = pieces[seat]
    if own[0] == YARD and (duty := yard_duty(table, pieces, seat, die)):
        return (duty,)
    moves, previous, track, restricted = [], YARD, table.track, table.restricts_track
    for origin in own:
        # The positions are sorted, so this skips both the yard and a barrier's second piece.
        if origin == previous:
            continue
        previous, target = origin, origin + die
        if restricted and (back := _backward(table, pieces, seat, origin, die)):
            moves.append(back)
        is_plain = target < track and not restricted and target not in own
        if is_plain or obstacle(table, pieces, seat, origin, target) is None:
            moves.append(_move(origin, target, victim(table, pieces, seat, target)))
    if restricted and table.house.must_capture and not may_decline:
        moves = [move for move in moves if table.captures_rival(seat, move)] or moves
    return tuple(moves)


def yard_duty(table: Table, pieces: Pieces, seat: int, die: int) -> Move | None:
    """Return the move that pieces waiting in the yard force: clear A, or enter on a 6."""
    own = pieces[seat]
    if YARD not in own:
        return None
    if START in own:
        if obstacle(table, pieces, seat, START, die) is None:
            return _move(START, die, victim(table, pieces, seat, die))
    elif die == SIX:
        return _move(YARD, START, victim(table, pieces, seat, START))
    return None


def obstacle(table: Table, pieces: Pieces, seat: int, origin: int, target: int) -> Obstacle | None:
    """Return what stops a piece on its way from origin to target, if anything does."""
    own, track = pieces[seat], table.track
    if target >= track:
        if target >= track + PIECES:
            return Obstacle.BEYOND_GOAL
        for passed in own:
            if origin < passed < target and passed >= track and table.house.no_goal_jump:
                return Obstacle.GOAL_JUMP
    if target in own and not may_share(table, seat, target):
        return Obstacle.OWN_PIECE
    if not table.restricts_track:
        return None
    if table.house.barriers and any(
        _is_barrier(table, pieces, seat, position) for position in path(origin, target)
    ):
        return Obstacle.BARRIER
    if table.house.safe_start and _is_on_own_start(table, pieces, seat, target):
        return Obstacle.SAFE_START
    return None


def victim(table: Table, pieces: Pieces, seat: int, position: int) -> int | None:
    """Return the other seat that has a piece on the square at this seat's position."""
    for other, theirs in table.same_square[seat][position]:
        if theirs in pieces[other]:
            return other
    return None


def may_share(table: Table, seat: int, position: int) -> bool:
    """Whether two of a seat's pieces may stand on this position, as a barrier."""
    return (
        table.house.barriers
        and position < table.track
        and position not in table.start_squares[seat]
    )


def path(origin: int, target: int) -> range:
    """Return the positions that a piece steps on, the target included."""
    step = 1 if target > origin else -1
    return range(origin + step, target + step, step)


def _backward(table: Table, pieces: Pieces, seat: int, origin: int, die: int) -> Move | None:
    target = origin - die
    if not table.house.backward_capture or target <= START or origin >= table.track:
        return None
    captured = victim(table, pieces, seat, target)
    if captured is None or obstacle(table, pieces, seat, origin, target):
        return None
    return _move(origin, target, captured)


def _is_barrier(table: Table, pieces: Pieces, seat: int, position: int) -> bool:
    holders = ((seat, position), *table.same_square[seat][position])
    return any(pieces[holder].count(theirs) > 1 for holder, theirs in holders)


def _is_on_own_start(table: Table, pieces: Pieces, seat: int, position: int) -> bool:
    others = table.same_square[seat][position]
    return any(theirs == START and START in pieces[other] for other, theirs in others)
