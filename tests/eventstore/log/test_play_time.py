"""The time that a match was really played."""

import time
from datetime import timedelta

import pytest

from eventstore.store import EventStore

HOUR = 3600


@pytest.mark.parametrize(
    ("seconds", "played"),
    [
        ([500], 0),
        ([0, 4, 10, 190], 190),
        pytest.param([0, 4, 185, 190], 9, id="a break"),
        pytest.param([0, 4, -HOUR, 5 - HOUR], 9, id="the clock set back"),
    ],
)
def test_only_short_pauses_between_rolls_count(monkeypatch, seconds, played):
    def at(second):
        monkeypatch.setattr(time, "time_ns", lambda: (1_700_000_000 + second) * 10**9)

    store = EventStore(None)
    at(seconds[0])
    match = store.new("madn", {"players": ["yellow:human", "red:human"], "dice": "manual"})
    for second in seconds:
        at(second)
        match.do("roll 1")
    at(seconds[-1] + 30)
    match.rename("Afterwards")
    match.end()
    assert store.time_played(match.id) == timedelta(seconds=played)
    store.close()
