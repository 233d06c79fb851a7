"""A match's events with the times at which they were stored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.engine.events import Batch, PlayerNamed, SeatRenamed, Starred, Titled
from core.engine.game import Game
from eventstore.log.sittings import LastMove


class Commit(NamedTuple):
    """A batch of events, and when it was stored."""

    time: int
    events: Batch


class History(NamedTuple):
    """A whole match.

    Attributes:
        game: Its game, under the rules that it names.
        commits: Its events, oldest first.
        sitting: The number of the sitting in which it was last played.
    """

    game: Game[Any]
    commits: Sequence[Commit]
    sitting: int

    @property
    def batches(self) -> list[Batch]:
        """The events without their times."""
        return [commit.events for commit in self.commits]

    @property
    def last_move(self) -> LastMove:
        """Its place in the order of play."""
        time = next(time for time, batch in reversed(self.commits) if is_move(batch))
        return LastMove(self.sitting, time)

    def time_of(self, number: int) -> int:
        """Return when the event with this number was stored."""
        return [time for time, batch in self.commits for _event in batch][number]


def is_move(batch: Batch) -> bool:
    """Whether a batch was play. A title, a star or a name does not change when it was played."""
    return type(batch[0]) not in (Titled, Starred, PlayerNamed, SeatRenamed)
