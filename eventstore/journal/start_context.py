"""The earlier matches, as a game may look at them when a match starts."""

from core.engine.events import Started
from eventstore.log import reader
from eventstore.sqlite.database import Database
from eventstore.userdata.files import FileStartContext


class StoreStartContext(FileStartContext):
    """Lets a game read the user's files, and look up how its stored matches began."""

    def __init__(self, database: Database, game: str) -> None:
        self._database = database
        self._game = game

    def earlier_starts(self) -> list[Started]:
        """Return the first events of this game's other matches, oldest first."""
        with self._database.reading() as connection:
            return list(reader.first_events(connection, self._game).values())
