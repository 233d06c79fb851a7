"""How long a match was really played, by the times of its events."""

from collections.abc import Iterable
from datetime import timedelta
from itertools import pairwise

from eventstore.log.history import Commit, is_move

LONGEST_PAUSE = timedelta(minutes=3)


def time_played(commits: Iterable[Commit]) -> timedelta:
    """Add up the time from the start to the first roll, and from each roll or move to the next.

    A longer pause was a break, or the clock was set forward; a negative one, it was set back.
    Neither counts.
    """
    times = (time for time, events in commits if events[0].adds_position and is_move(events))
    pauses = (timedelta(microseconds=later - earlier) for earlier, later in pairwise(times))
    return sum((pause for pause in pauses if timedelta() < pause <= LONGEST_PAUSE), timedelta())
