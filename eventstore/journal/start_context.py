"""The earlier matches, as a game may look at them when a match starts."""

from core.engine.events import Started
from eventstore.log import streams
from eventstore.sqlite.database import Database
from eventstore.userdata.files import FileStartContext


class StoreStartContext(FileStartContext):
    """A world with real files, and with one game's stored matches."""

    def __init__(self, database: Database, game: str) -> None:
        self._database = database
        self._game = game

    def earlier_starts(self) -> list[Started]:
        """Return the first events of this game's other matches, oldest first."""
        with self._database.reading() as connection:
            return list(streams.first_events(connection, self._game).values())
