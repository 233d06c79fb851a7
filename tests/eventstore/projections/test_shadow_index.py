"""Checking a reading against its shadow index does not make it grow with the number of matches."""

from contextlib import closing

from eventstore.projections.statistics import RECENT_MATCHES
from eventstore.store import EventStore
from tests.support.store import steps


def read(box):
    box.matches(limit=10)
    box.unfinished("hangman", 3)
    box.high_scores("hangman")
    box.names_with_statistics("hangman")
    box.statistics("hangman", "Ada")


def test_readings_take_as_many_steps_with_twice_the_matches():
    def steps_after_more_matches(box):
        for _ in range(RECENT_MATCHES + 1):
            box.new("hangman", {"name": "Ada"}).end()
            box.new("hangman", {})
        return steps(box, read)

    with closing(EventStore(None)) as box:
        first = steps_after_more_matches(box)
        assert 0 < steps_after_more_matches(box) <= first
