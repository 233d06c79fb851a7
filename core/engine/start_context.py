"""What a game may ask of the world when a match starts. The answers end up in its first event."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.engine.recall import Recall
from core.support.errors import Refused
from core.support.language import _

if TYPE_CHECKING:
    # It loads pydantic, which the window's first frame does without.
    from core.engine.events import Started


class StartContext:
    """What ``start`` may look up. This base finds nothing; the store supplies files and matches."""

    def present_round(self, deck: str) -> Sequence[str]:
        """Return the cards that a deck has given in its present round, the latest last."""
        return ()

    def recalls(self, name: str, deck: str) -> Sequence[Recall]:
        """Return how a person has done with each card that they have had, the latest last."""
        return ()

    def beginning_of(self, match_id: str) -> "Started | None":
        """Return the first event of another match, if there is a readable one with this id."""
        return None

    def path_of(self, option: object) -> str:
        """Return an option's value as a path, or raise Refused if it is none."""
        if not isinstance(option, str):
            raise Refused(_("{value} is not a path.", value=ascii(option)))
        return option

    def read_file(self, path: str, limit: int) -> bytes:
        """Return a file of at most this many bytes, or raise Refused with the cause."""
        raise Refused(_("{path} cannot be read here.", path=path))


EMPTY_CONTEXT = StartContext()
