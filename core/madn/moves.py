"""Which moves a roll allows."""

from enum import Enum, auto

from core.madn.board import START, YARD
from core.madn.state import Move, Pieces, Table

SIX = 6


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
    moves = []
    previous = YARD
    for origin in own:
        # The positions are sorted, so this skips both the yard and a barrier's second piece.
        if origin == previous:
            continue
        previous, target = origin, origin + die
        if table.house.backward_capture and (back := _backward(table, pieces, seat, origin, die)):
            moves.append(back)
        if obstacle(table, pieces, seat, origin, target) is None:
            moves.append(Move(origin, target, victim(table, pieces, seat, target)))
    if table.house.must_capture and not may_decline:
        moves = [move for move in moves if table.captures_rival(seat, move)] or moves
    return tuple(moves)


def yard_duty(table: Table, pieces: Pieces, seat: int, die: int) -> Move | None:
    """Return the move that pieces waiting in the yard force: clear A, or enter on a 6."""
    own = pieces[seat]
    if YARD not in own:
        return None
    if START in own:
        if obstacle(table, pieces, seat, START, die) is None:
            return Move(START, die, victim(table, pieces, seat, die))
    elif die == SIX:
        return Move(YARD, START, victim(table, pieces, seat, START))
    return None


def obstacle(table: Table, pieces: Pieces, seat: int, origin: int, target: int) -> Obstacle | None:
    """Return what stops a piece on its way from origin to target, if anything does."""
    own = pieces[seat]
    if target >= table.board.track:
        if target > table.board.last:
            return Obstacle.BEYOND_GOAL
        passed = range(max(origin + 1, table.board.track), target)
        if table.house.no_goal_jump and not set(passed).isdisjoint(own):
            return Obstacle.GOAL_JUMP
    if target in own and not may_share(table, seat, target):
        return Obstacle.OWN_PIECE
    if table.house.barriers and any(
        _is_barrier(table, pieces, seat, position) for position in path(origin, target)
    ):
        return Obstacle.BARRIER
    if table.house.safe_start and _is_on_own_start(table, pieces, seat, target):
        return Obstacle.SAFE_START
    return None


def victim(table: Table, pieces: Pieces, seat: int, position: int) -> int | None:
    """Return the other seat that has a piece on the square at this seat's position."""
    track = table.board.track
    if position < track:
        for other, shift in table.others[seat]:
            if (position + shift) % track in pieces[other]:
                return other
    return None


def may_share(table: Table, seat: int, position: int) -> bool:
    """Whether two of a seat's pieces may stand on this position, as a barrier."""
    return (
        table.house.barriers
        and position < table.board.track
        and position not in table.start_squares[seat]
    )


def path(origin: int, target: int) -> range:
    """Return the positions that a piece steps on, the target included."""
    step = 1 if target > origin else -1
    return range(origin + step, target + step, step)


def _backward(table: Table, pieces: Pieces, seat: int, origin: int, die: int) -> Move | None:
    target = origin - die
    if target <= START or origin >= table.board.track:
        return None
    captured = victim(table, pieces, seat, target)
    if captured is None or obstacle(table, pieces, seat, origin, target):
        return None
    return Move(origin, target, captured)


def _is_barrier(table: Table, pieces: Pieces, seat: int, position: int) -> bool:
    track = table.board.track
    return position < track and (
        pieces[seat].count(position) > 1
        or any(
            pieces[other].count((position + shift) % track) > 1
            for other, shift in table.others[seat]
        )
    )


def _is_on_own_start(table: Table, pieces: Pieces, seat: int, position: int) -> bool:
    track = table.board.track
    return position < track and any(
        (position + shift) % track == START and START in pieces[other]
        for other, shift in table.others[seat]
    )
