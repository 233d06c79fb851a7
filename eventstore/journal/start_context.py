"""The earlier matches, as a game may look at them when a match starts."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from core.engine.decks import round_after
from core.engine.events import Started
from core.engine.recall import Recall
from core.support.errors import Damaged, Refused
from eventstore.log import reader, streams
from eventstore.projections import decks, versions
from eventstore.sqlite.database import Database
from eventstore.userdata.files import FileStartContext


class StoreStartContext(FileStartContext):
    """Lets a game read the user's files, and look up what its stored matches have drawn.

    Args:
        database: Where the matches are.
        game: The game that asks.
        knowledge: Returns a name's cards of one deck, by deck.
        seed_chosen: A chosen seed fixes all chance, so earlier draws then have no say.
    """

    def __init__(
        self,
        database: Database,
        game: str,
        knowledge: Callable[[str, str], Mapping[str, Sequence[Recall]]],
        *,
        seed_chosen: bool,
    ) -> None:
        self._database = database
        self._game = game
        self._knowledge = knowledge
        self._seed_chosen = seed_chosen

    def beginning_of(self, match_id: str) -> Started | None:
        """Return the first event of another match, if there is a readable one with this id."""
        with suppress(Refused, Damaged), self._database.reading() as connection:
            stream = streams.find(connection, match_id)
            game = reader.game_of(connection, stream)
            (first,) = reader.some_events(connection, stream, game, 0, 1)
            return first if isinstance(first, Started) else None
        return None

    def recalls(self, name: str, deck: str) -> Sequence[Recall]:
        """Return how a person has done with each card that they have had, the latest last."""
        return () if self._seed_chosen else self._knowledge(name, deck).get(deck, ())

    def present_round(self, deck: str) -> list[str]:
        """Return the cards that a deck has given in its present round, the latest last."""
        if self._seed_chosen:
            return []
        with suppress(Damaged), self._database.reading() as connection:
            if versions.is_current(connection, decks.PROJECTION):
                return decks.present_round(connection, self._game, deck)
        # A new match does not wait for a rebuild, which would fold every match to its end.
        with self._database.reading() as connection:
            draws = [first.draw for first in reader.first_events(connection, self._game).values()]
        return round_after(draw for draw in draws if draw is not None and draw.deck == deck)
