"""The errors that Spielkiste raises on purpose; each message names its cause."""


class Error(Exception):
    """Base of all Spielkiste errors."""


class Refused(Error):  # noqa: N818 - the name is public interface
    """A command, option, id or position was not accepted, and nothing changed."""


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


class StorageError(Error):
    """The data folder or the database cannot be used."""
