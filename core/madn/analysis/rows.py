"""Positions as plain numbers: one row each, and many of them as arrays."""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.madn.board import PIECES, Board, Colour
from core.madn.state import State

Small = NDArray[np.int8]
Row = tuple[int, ...]
"""The numbers of ``Conditions``, then each racing seat with its start square and its pieces."""


class Conditions(NamedTuple):
    """What holds for all seats of a position, with one number for each of many positions."""

    teams: Small
    track: Small
    tries: Small
    three_rolls: Small
    no_goal_jump: Small
    must_capture: Small
    backward_capture: Small
    barriers: Small
    safe_start: Small


class Positions(NamedTuple):
    """Positions of one shape. They are the last axis, along which NumPy is quickest.

    Attributes:
        conditions: The board and the rules.
        seats: The seats that are not done, in the order of their next turns.
        starts: The track square of each such seat's A.
        pieces: By piece, rearmost first, and seat.
    """

    conditions: Conditions
    seats: Small
    starts: Small
    pieces: Small

    @property
    def sides(self) -> int:
        """How many sides race. The order of turns goes through all before it repeats one."""
        return len(self.seats) // (2 if self.conditions.teams[0] else 1)


def row_of(state: State) -> Row:
    """Return all that the chances depend on in a state that waits for a roll."""
    table, house, pieces = state.table, state.table.house, state.pieces
    row: Row = (
        table.has_teams,
        table.track,
        state.tries,
        house.three_rolls,
        house.no_goal_jump,
        house.must_capture,
        house.backward_capture,
        house.barriers,
        house.safe_start,
    )
    for seat_and_start in _racing(table.board, table.colours, state.turn, state.done):
        row += seat_and_start + pieces[seat_and_start[0]]
    return row


def shape_of(row: Row) -> tuple[int, int]:
    """Return what rows must share to go into one array: the count of seats, and teams or none."""
    return len(row), row[0]


def positions_of(rows: Sequence[Row]) -> Positions:
    """Return rows of one shape as arrays."""
    numbers = np.fromiter(chain.from_iterable(rows), np.int8).reshape(len(rows), -1).T.copy()
    head = len(Conditions._fields)
    by_seat = numbers[head:].reshape(-1, 2 + PIECES, len(rows)).swapaxes(0, 1).copy()
    return Positions(Conditions(*numbers[:head]), by_seat[0], by_seat[1], by_seat[2:])


@cache
def _racing(
    board: Board, colours: tuple[Colour, ...], turn: int, done: tuple[int, ...]
) -> list[tuple[int, int]]:
    order = (*range(turn, len(colours)), *range(turn))
    return [(seat, board.start_square(colours[seat])) for seat in order if seat not in done]
