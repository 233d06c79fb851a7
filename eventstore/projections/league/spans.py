"""The spans that the league is summed over: all time, and each year, month and day in UTC.

UTC keeps the stored rows the same in every time zone. Each kind of span is numbered in order.
"""

from calendar import monthrange
from datetime import date
from typing import Literal, NamedTuple

DAY = 24 * 3600 * 10**6
NEVER = 2**62
"""Later than any stored time, and than any span's number."""

Kind = Literal["all", "year", "month", "day"]

_EPOCH = date(1970, 1, 1).toordinal()
_MONTHS = 12


class Span(NamedTuple):
    """One span."""

    kind: Kind
    number: int


class Stretch(NamedTuple):
    """Consecutive spans of one kind, from the first up to but without the end."""

    kind: Kind
    first: int
    end: int


ALL_TIME = Span("all", 0)


def containing(time: int) -> list[Span]:
    """Return the spans that a stored time lies in."""
    day = _date(time)
    return [ALL_TIME, Span("year", day.year), Span("month", _month(day)), Span("day", time // DAY)]


def onwards(midnight: int) -> list[Stretch]:
    """Return the fewest spans that cover all time from a midnight on."""
    day, number = _date(midnight), midnight // DAY
    days_left = monthrange(day.year, day.month)[1] - day.day + 1 if day.day > 1 else 0
    month = _month(day) + bool(days_left)
    months_left = -month % _MONTHS
    stretches = (
        Stretch("day", number, number + days_left),
        Stretch("month", month, month + months_left),
        Stretch("year", (month + months_left) // _MONTHS, NEVER),
    )
    return [stretch for stretch in stretches if stretch.first < stretch.end]


def nearest_midnight(time: int) -> int:
    """Return the midnight that is nearest to a time."""
    return (time + DAY // 2) // DAY * DAY


def next_midnight(time: int) -> int:
    """Return the first midnight after a time."""
    return (time // DAY + 1) * DAY


def _date(time: int) -> date:
    return date.fromordinal(_EPOCH + time // DAY)


def _month(day: date) -> int:
    return day.year * _MONTHS + day.month - 1
