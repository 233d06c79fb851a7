"""Decides by its suffix what to do with a file that is dropped on the window."""

from pathlib import Path

from core.support.errors import Refused
from core.support.language import _
from eventstore.userdata.folder import MATCH_FILE_SUFFIX
from ui_kivy.context.app_context import AppContext
from ui_kivy.registry.games import GAME_UIS, game_ui


def open_file(app: AppContext, path: Path) -> None:
    """Import a match file, or hand another to the game that takes its kind; or raise Refused."""
    from ui_kivy.screens.match_files import import_file

    takers = {suffix: ui.open_file for ui in map(game_ui, GAME_UIS) for suffix in ui.file_suffixes}
    takers = {MATCH_FILE_SUFFIX: import_file, **takers}
    if path.suffix.lower() not in takers:
        kinds = ", ".join(takers)
        raise Refused(
            _(
                "{name} cannot be used here. Drop one of these: {kinds}",
                name=path.name,
                kinds=kinds,
            )
        )
    takers[path.suffix.lower()](app, path)
