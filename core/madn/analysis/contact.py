"""Which pieces could capture which. The measures are hints for the model to learn from, not rules.

Arrays have the last of these axes: hunting piece, hunting seat, hunted piece, hunted seat and
position. Single bytes keep the many pairs of pieces cheap.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.madn.analysis.rows import Positions
from core.madn.board import START, YARD
from core.madn.moves import SIX

Measure = NDArray[Any]
"""A number or a truth for each piece, seat and position."""

# Three tries find a 6 two and a half times as often as one.
_ONE_TRY, _THREE_TRIES = np.uint8(2), np.uint8(5)
# Distances within which pieces are counted; the last is the whole track.
_RANGES = (3, SIX, 9, 12, 20, 48)


class Contact:
    """The distances between all pieces on the track, and what follows from them."""

    def __init__(self, positions: Positions) -> None:
        self._rules, self._pieces = positions.conditions, positions.pieces
        track, pieces, starts = self._rules.track, positions.pieces, positions.starts
        seats = np.arange(len(starts))
        hunter, hunted = seats[:, None, None, None], seats[:, None]
        self._rivals = hunter % positions.sides != hunted % positions.sides
        self._sooner = self._rivals & (hunter < hunted)
        self._later = self._rivals & (hunter > hunted)
        self._own = hunter == hunted

        # A colour that is home hunts with its partner's pieces.
        partners, is_home = np.roll(seats, positions.sides), pieces[0] >= track
        self._hunters = np.where(is_home, pieces[:, partners], pieces)
        shift = (starts - np.where(is_home, starts[partners], starts)[:, None]) % track
        self._squares = pieces + shift[:, None]
        self._squares -= track * (self._squares >= track)
        self._on_track = (pieces >= START) & (pieces < track)
        hunting = (self._hunters >= START) & (self._hunters < track)
        leads = (self._squares - self._hunters[:, :, None, None]) * self._on_track
        leads *= hunting[:, :, None, None]
        # How far the hunted is ahead of or behind the hunter, less one.
        # Unsigned, a distance that does not exist or has the wrong direction is a very long one.
        self._ahead, self._behind = (leads - 1).view(np.uint8), (~leads).view(np.uint8)
        self._paired = self._on_track & (_count(pieces[:, None] == pieces) > 1)

    def dangers(self) -> list[Measure]:
        """Return what threatens each piece, now and on the rest of its way."""
        rules, rivals, squares = self._rules, self._rivals, self._squares
        is_safe = self._paired | ((self._pieces == START) & (rules.safe_start == 1))
        exposed = self._on_track & ~is_safe
        waiting = _count(self._hunters == YARD)[:, None, None]
        reach = self._reach()[:, :, None, None]
        forwards = _count(self._ahead < reach) * exposed
        backwards = _count(self._behind < reach) * (exposed & (squares > START))
        backwards *= rules.backward_capture == 1
        entering = self._entering()[:, None, None] * exposed
        on_start = entering * (squares == START)
        to_start = rules.track - squares
        will_pass = self._on_track & (to_start < rules.track - self._pieces)
        # The divisors keep the numbers near 1.
        return [
            # Captures with one roll: by rivals who roll sooner, later, and next.
            *(_count(hits * self._sooner) for hits in (forwards, backwards)),
            *(_count(hits * self._later) for hits in (forwards, backwards)),
            (forwards + backwards)[0] * rivals[0],
            # Rivals' A: standing on one, just past it or just before it, and those still to pass.
            _count(on_start * self._sooner) / np.float32(4),
            _count(on_start * self._later) / np.float32(4),
            _count(entering * (rivals & (squares <= SIX))) / np.float32(4),
            _count(entering * (rivals & will_pass & (to_start <= SIX))) / np.float32(4),
            _count(rivals & exposed & (squares == START)),
            _count(rivals & will_pass) / np.float32(2),
            _count(waiting * (rivals & will_pass)) / np.float32(4),
            # Rivals behind the piece, then rivals ahead of it, within growing distances.
            *(self._chasers(self._ahead < far) / np.float32(far**0.5 / 2) for far in _RANGES),
            *(
                self._chasers(self._behind < far) / np.float32(far**0.5 / 2)
                for far in _RANGES[1::2]
            ),
            # Captures by the partner.
            _count(forwards * ~(rivals | self._own)),
        ]

    def prospects(self) -> list[Measure]:
        """Return what lies before each piece: rivals with their progress, barriers and friends."""
        near = self._ahead < SIX
        worth = (self._pieces + 1).view(np.uint8) // 4 + 1
        friends = _count(near, axis=2)
        return [
            *(self._prey(self._ahead < far) / np.float32(far**0.5 / 2) for far in _RANGES[1::2]),
            *(self._prey((self._ahead < far) * worth) / np.float32(far + 4) for far in (SIX, 12)),
            self._prey((self._behind < SIX) * worth) / np.float32(10),
            self._prey(near & self._paired) / np.float32(2),
            _count(friends * self._own[:, 0], axis=2),
            _count(friends * ~(self._rivals | self._own)[:, 0], axis=2),
            self._paired,
        ]

    def _reach(self) -> Measure:
        """Return how far each hunter may go with one roll, as the yard's duties leave it."""
        hunters = self._hunters
        is_waiting, on_start = hunters[0] == YARD, hunters == START
        must_clear = is_waiting & on_start.any(axis=0)
        reach: Measure = np.where(must_clear, SIX * on_start, SIX - is_waiting)
        return reach.astype(np.uint8)

    def _entering(self) -> Measure:
        """Return how readily each hunting seat brings a piece out."""
        hunters, rules = self._hunters, self._rules
        is_idle = ((hunters == YARD) | (hunters >= rules.track)).all(axis=0)
        tries = np.where(is_idle & (rules.three_rolls == 1), _THREE_TRIES, _ONE_TRY)
        entering: Measure = tries * (hunters[0] == YARD)
        return entering

    def _chasers(self, pairs: Measure) -> Measure:
        return _count(_count(pairs) * self._rivals)

    def _prey(self, pairs: Measure) -> Measure:
        return _count(_count(pairs, axis=2) * self._rivals[:, 0], axis=2)


def _count(values: Measure, axis: int = 0) -> Measure:
    total: Measure = np.add.reduce(values.view(np.uint8), axis, np.uint8)
    return total
