"""A system clock that tests can set, forwards and back."""

import time
from datetime import UTC, datetime
from itertools import count


def set_clock(monkeypatch, year, day=1):
    """Let the store's clock run on from a day in January, a second for each look at it."""
    seconds = count(int(datetime(year, 1, day, tzinfo=UTC).timestamp()))
    monkeypatch.setattr(time, "time_ns", lambda: next(seconds) * 10**9)


def stop_clock(monkeypatch, moment):
    """Keep the store's clock at a moment, written as in ISO 8601."""
    nanoseconds = int(datetime.fromisoformat(moment).timestamp()) * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: nanoseconds)
