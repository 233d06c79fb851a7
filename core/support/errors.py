"""The errors that Spielkiste raises on purpose; each message names its cause."""

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import Self

from core.support.language import _
from core.support.quoting import fill_in


class Error(Exception):
    """Base of all Spielkiste errors."""


class Reason(Enum):
    """Base of the lists of reasons for a refusal: a name is a code, its value the sentence."""


class Refused(Error):  # noqa: N818 - the name is public interface
    """A command, option, id or position was not accepted, and nothing changed.

    Whatever is refused during play carries a reason instead of finished text, because the players
    of one match may read different languages. ``str`` words it in the language then in use.

    Attributes:
        reason: Why, if the refusal was made by ``because``.
        details: The values that the reason's sentence mentions.
    """

    reason: Reason | None = None
    details: Mapping[str, object] = MappingProxyType({})

    @classmethod
    def because(cls, reason: Reason, /, **details: object) -> Self:
        """Return a refusal that is worded only when it is shown."""
        refusal = cls(fill_in(reason.value, details))
        refusal.reason, refusal.details = reason, details
        return refusal

    @property
    def code(self) -> str | None:
        """The reason as programs compare it, such as ``"roll_first"``."""
        return None if self.reason is None else self.reason.name.lower()

    def __str__(self) -> str:
        return super().__str__() if self.reason is None else _(self.reason.value, **self.details)


class Conflict(Error):  # noqa: N818 - the name is public interface
    """Someone else wrote to this match first."""


class Damaged(Error):  # noqa: N818 - the name is public interface
    """Stored data is not what was written."""


class DamagedMatch(Damaged):
    """One match is damaged; its beginning may still be rescued.

    Attributes:
        match_id: Which one.
    """

    def __init__(self, message: str, match_id: str) -> None:
        super().__init__(message)
        self.match_id = match_id


class Unsupported(Damaged):
    """A sound match needs a newer Spielkiste: this one lacks its game, its rules or an event.

    It derives from Damaged because that is what programs written for 1.0.0 catch.
    """


class StorageError(Error):
    """The data folder or the database cannot be used."""
