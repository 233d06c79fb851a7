"""``spielkiste resume``."""

from typing import TYPE_CHECKING, Annotated

import typer

from core.registry.games import GAMES
from core.support.errors import Refused
from core.support.language import _
from spielkiste.cli.invocation import Invocation
from ui_kivy.app.intent import Resume

if TYPE_CHECKING:
    from eventstore.store import EventStore

CONSOLE_GAME = "hangman"


def resume(
    context: typer.Context,
    match_id: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="Default: the unfinished match played last."),
    ] = None,
    console: Annotated[bool, typer.Option("--console", help="Hangman, in the terminal.")] = False,
) -> None:
    """Go on with a match."""
    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        games = [CONSOLE_GAME] if console else list(GAMES)
        match = store.load(_played_last(store, games) if match_id is None else match_id)
        if match.over:
            raise Refused(
                _("This match is over. Watch it with: spielkiste replay {id}", id=match.id)
            )
        if match.game.name not in games:
            raise Refused(_("{game} needs the window; leave out --console.", game=match.game.title))
        if console:
            from spielkiste.cli.games.hangman_console import play_in_console

            play_in_console(match, invocation.folder)
            return
    invocation.open_window(Resume(match.id))


def _played_last(store: "EventStore", games: list[str]) -> str:
    # More than one of each game, because the damaged ones among them are left out.
    unfinished = store.last_played(dict.fromkeys(games, 20))
    if not unfinished:
        raise Refused(_("There is no unfinished match."))
    return unfinished[0].id
