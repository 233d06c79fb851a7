"""What the model is told about a position: numbers for each piece, and for each racing seat.

Any change to them, even of their order, needs new weights.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.madn.analysis.contact import Contact, Measure
from core.madn.analysis.rows import Positions
from core.madn.board import CROSS, PIECES, PLAYER_COUNTS, START, YARD
from core.madn.moves import SIX

Floats = NDArray[np.float32]

# Near the goal the exact square matters, so these last positions are given one by one.
_HOME_STRETCH = np.arange(-2 * SIX, PIECES, dtype=np.int8)


class Features(NamedTuple):
    """The model's input for positions of one shape.

    Attributes:
        pieces: By feature, piece, seat and position.
        seats: By feature, seat and position.
        sides: How many sides the seats form.
    """

    pieces: Floats
    seats: Floats
    sides: int


def features_of(positions: Positions) -> Features:
    """Return the features of positions."""
    pieces, track = positions.pieces, positions.conditions.track
    progress = np.divide(np.minimum(pieces + 1, track + 1), track, dtype=np.float32)
    return Features(
        _stacked(_of_pieces(positions, progress), pieces.shape),
        _stacked(_of_seats(positions, progress), pieces.shape[1:]),
        positions.sides,
    )


def _of_pieces(positions: Positions, progress: Floats) -> list[Measure | float]:
    pieces, rules, contact = positions.pieces, positions.conditions, Contact(positions)
    to_goal, dangers = rules.track - pieces, contact.dangers()
    return [
        1,
        pieces == YARD,
        pieces == START,
        to_goal <= 0,
        (to_goal > 0) & (to_goal <= SIX),
        progress,
        progress * progress * (to_goal > 0),
        progress.mean(axis=0),
        *dangers,
        *(danger * progress for danger in dangers),
        *contact.prospects(),
        rules.must_capture,
        rules.backward_capture,
        2 / positions.sides,
    ]


def _of_seats(positions: Positions, progress: Floats) -> list[Measure | float]:
    rules, starts = positions.conditions, positions.starts
    count, from_goal = len(starts), positions.pieces - rules.track
    order = np.arange(count)[:, None]
    gaps = (np.roll(starts, -1, axis=0) - starts) % rules.track / np.float32(20)
    return [
        1,
        *(from_goal == _HOME_STRETCH[:, None, None, None]).any(axis=1),
        from_goal[0] >= 0,
        progress.mean(axis=(0, 1)),
        order == 0,
        order == 1,
        order / count,
        (order == 0) * rules.tries / np.float32(2),
        gaps,
        np.roll(gaps, 1, axis=0),
        *(count == players for players in PLAYER_COUNTS),
        rules.teams,
        rules.track != CROSS.track,
        1 - rules.three_rolls,
        1 - rules.no_goal_jump,
        rules.must_capture,
        rules.backward_capture,
        rules.barriers,
        rules.safe_start,
    ]


def _stacked(parts: Sequence[Measure | float], shape: tuple[int, ...]) -> Floats:
    stack = np.empty((len(parts), *shape), np.float32)
    for number, part in enumerate(parts):
        stack[number] = part
    return stack
