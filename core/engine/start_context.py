"""What a game may ask of the world when a match starts. The answers end up in its first event."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from core.support.errors import Refused
from core.support.language import _

if TYPE_CHECKING:
    from core.engine.events import Started


class StartContext:
    """What ``start`` may look up. This base finds nothing; the store supplies files and matches."""

    def earlier_starts(self) -> Iterable["Started"]:
        """Return the first events of this game's other matches, oldest first."""
        return ()

    def path_of(self, option: object) -> str:
        """Return an option's value as a path, or raise Refused if it is none."""
        if not isinstance(option, str):
            raise Refused(_("{value} is not a path.", value=ascii(option)))
        return option

    def read_file(self, path: str, limit: int) -> bytes:
        """Return a file of at most this many bytes, or raise Refused with the cause."""
        raise Refused(_("{path} cannot be read here.", path=path))


EMPTY_CONTEXT = StartContext()
