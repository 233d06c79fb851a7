"""The earlier matches, as a game may look at them when a match starts."""

from contextlib import suppress

from core.engine.decks import round_after
from core.support.errors import Damaged
from eventstore.log import reader
from eventstore.projections import decks, versions
from eventstore.sqlite.database import Database
from eventstore.userdata.files import FileStartContext


class StoreStartContext(FileStartContext):
    """Lets a game read the user's files, and look up what its stored matches have drawn."""

    def __init__(self, database: Database, game: str) -> None:
        self._database = database
        self._game = game

    def present_round(self, deck: str) -> list[str]:
        """Return the cards that a deck has given in its present round, the latest last."""
        with suppress(Damaged), self._database.reading() as connection:
            if versions.is_current(connection, decks.PROJECTION):
                return decks.present_round(connection, self._game, deck)
        # A new match does not wait for a rebuild, which would fold every match to its end.
        with self._database.reading() as connection:
            draws = [first.draw for first in reader.first_events(connection, self._game).values()]
        return round_after(draw for draw in draws if draw is not None and draw.deck == deck)
