"""Which pieces could be captured with a single roll, as the rules themselves answer it."""

from collections.abc import Iterator
from typing import NamedTuple

from core.madn.moves import SIX, legal_moves
from core.madn.state import Move, Pieces, Table


class Attack(NamedTuple):
    """A capture that one face of the die would allow: the rival concerned, and the move."""

    rival: int
    move: Move

    @property
    def squares(self) -> int:
        """How far the capturing piece goes."""
        return abs(self.move.target - self.move.origin)


def dangers(table: Table, pieces: Pieces, seat: int) -> dict[int, Attack]:
    """Return the nearest attack on each of a seat's positions that a rival can reach."""
    found = [
        ((move.target - shift) % table.board.track, Attack(rival, move))
        for rival, shift in table.others[seat]
        for move in _captures(table, pieces, rival)
        if move.victim == seat
    ]
    return _nearest(found)


def threats(table: Table, pieces: Pieces, seat: int) -> dict[int, Attack]:
    """Return the nearest attack from each of a seat's positions that can reach a rival ahead."""
    found = [
        (move.origin, Attack(move.victim, move))
        for move in _captures(table, pieces, seat)
        if move.victim is not None and move.target > move.origin >= 0
    ]
    return _nearest(found)


def can_enter_goal(table: Table, pieces: Pieces, seat: int, origin: int) -> bool:
    """Whether some face of the die takes the piece at a position from the track into the goal."""
    return any(
        move.origin == origin < table.board.track <= move.target
        for move in _all_moves(table, pieces, seat)
    )


def _captures(table: Table, pieces: Pieces, seat: int) -> Iterator[Move]:
    return (move for move in _all_moves(table, pieces, seat) if table.captures_rival(seat, move))


def _all_moves(table: Table, pieces: Pieces, seat: int) -> Iterator[Move]:
    for face in range(1, SIX + 1):
        yield from legal_moves(table, pieces, seat, face)


def _nearest(found: list[tuple[int, Attack]]) -> dict[int, Attack]:
    return dict(sorted(found, key=lambda entry: -entry[1].squares))
