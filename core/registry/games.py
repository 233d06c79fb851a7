"""The games in the box. A game's rules are imported when it is first asked for."""

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from core.support.errors import Refused
from core.support.language import _

if TYPE_CHECKING:
    from core.engine.rules import Game

GAMES = {
    "madn": "core.madn.game:Madn",
    "centipede": "core.centipede.game:Centipede",
    "hangman": "core.hangman.game:Hangman",
}


def game_named(name: object) -> "Game[Any]":
    """Return a game's rules, or raise Refused."""
    if not isinstance(name, str) or name not in GAMES:
        raise Refused(
            _("There is no game {name!r}. Try {games}.", name=name, games=", ".join(GAMES))
        )
    return _load(name)


@cache
def _load(name: str) -> "Game[Any]":
    game: Game[Any] = resolve_name(GAMES[name])()
    return game
