"""Each game under each version of its rules. A game is imported when it is first asked for."""

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from core.support.errors import Refused, Unsupported
from core.support.language import _

if TYPE_CHECKING:
    from core.engine.game import Game

GAMES = {
    "madn": {1: "core.madn.game:MADN"},
    "centipede": {1: "core.centipede.game:CENTIPEDE"},
    "hangman": {1: "core.hangman.game:HANGMAN"},
}
"""A released version stays here for good, because stored matches go on under it."""


def game_named(name: object) -> "Game[Any]":
    """Return a game under its newest rules, which new matches get; or raise Refused."""
    if not isinstance(name, str) or name not in GAMES:
        raise Refused(
            _("There is no game {name!r}. Try {games}.", name=name, games=", ".join(GAMES))
        )
    return game_version(name, max(GAMES[name]))


def game_version(name: str, version: int) -> "Game[Any]":
    """Return a game under the rules that a stored match names, or raise Unsupported."""
    if not is_supported(name, version):
        raise Unsupported(_("This match needs a newer Spielkiste."))
    return _imported(GAMES[name][version])


def is_supported(name: str, version: int) -> bool:
    """Whether this release has a game under this version of its rules."""
    return version in GAMES.get(name, ())


def every_game() -> "list[Game[Any]]":
    """Return every game under every version of its rules."""
    return [_imported(path) for versions in GAMES.values() for path in versions.values()]


@cache
def _imported(path: str) -> "Game[Any]":
    game: Game[Any] = resolve_name(path)
    return game
