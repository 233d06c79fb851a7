"""The kinds of moment, as values."""

from dataclasses import dataclass

from core.madn.moments.steps import Names
from core.madn.state import Side


@dataclass(frozen=True, kw_only=True)
class _Moment:
    """What every moment has.

    Attributes:
        position: The position just before it happens.
        number: The number of the roll with which it happens, or begins.
        side: The seats that it is about.
        names: Who played them.
    """

    position: int
    number: int
    side: Side
    names: Names


@dataclass(frozen=True, kw_only=True)
class Comeback(_Moment):
    """The winners had been far behind.

    Attributes:
        leads: Their lead in squares before each step up to the win, and after it.
        low: The index of the last of the smallest.
    """

    leads: tuple[int, ...]
    low: int


@dataclass(frozen=True, kw_only=True)
class TurningPoint(_Moment):
    """The winners went ahead, and stayed there.

    Attributes:
        leads: As in a comeback.
        turn: The index of the first in the unbroken series of real leads at their end.
    """

    leads: tuple[int, ...]
    turn: int


@dataclass(frozen=True, kw_only=True)
class PhotoFinish(_Moment):
    """A side was only ``short`` squares from home when the ``winner`` got there."""

    short: int
    winner: int


@dataclass(frozen=True, kw_only=True)
class Feud(_Moment):
    """A player captured one rival again and again, with the rolls of these numbers."""

    victim: int
    victim_name: str
    numbers: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Heartbreak(_Moment):
    """A player lost a piece to a rival, ``short`` squares before the first goal square."""

    short: int
    captor: int
    captor_name: str


@dataclass(frozen=True, kw_only=True)
class RunOfSixes(_Moment):
    """A player rolled ``count`` sixes in a row."""

    count: int


@dataclass(frozen=True, kw_only=True)
class LongWait(_Moment):
    """A player who could only wait for a 6 rolled ``count`` times in a row without one."""

    count: int


MatchMoment = Comeback | TurningPoint | PhotoFinish | Feud | Heartbreak | RunOfSixes | LongWait
