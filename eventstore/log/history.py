"""A match's events with the times at which they were stored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.engine.events import Batch, PlayerNamed, Titled
from core.engine.game import Game


class Commit(NamedTuple):
    """A batch of events, and when it was stored."""

    time: int
    events: Batch


class History(NamedTuple):
    """A whole match: its game under the rules that it names, and its commits, oldest first."""

    game: Game[Any]
    commits: Sequence[Commit]

    @property
    def batches(self) -> list[Batch]:
        """The events without their times."""
        return [commit.events for commit in self.commits]

    @property
    def last_move_at(self) -> int:
        """When the last move was stored."""
        return next(time for time, batch in reversed(self.commits) if is_move(batch))


def is_move(batch: Batch) -> bool:
    """Whether a batch was play. Giving a title or a name does not change when it was played."""
    return type(batch[0]) not in (Titled, PlayerNamed)
