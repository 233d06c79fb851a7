"""``spielkiste desktop``, and ``spielkiste open``, which its menu entry runs."""

from pathlib import Path
from typing import Annotated

import typer

from eventstore.userdata.folder import usual_folder
from eventstore.userdata.os_errors import translate_os_errors
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import say
from ui_kivy.app.intent import OpenFile


def desktop(
    context: typer.Context,
    remove: Annotated[bool, typer.Option("--remove", help="Take it out again.")] = False,
) -> None:
    """Add Spielkiste to the Linux application menu, and open .spiel files with it."""
    from spielkiste.desktop import add_to_menu, remove_from_menu

    invocation: Invocation = context.obj
    chosen = None if invocation.folder == usual_folder() else invocation.folder
    for path in remove_from_menu() if remove else add_to_menu(chosen):
        say(str(path))


def open_file(
    context: typer.Context,
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="A match file or a word list.")
    ] = None,
) -> None:
    """Open the window, as if this file had been dropped on it."""
    invocation: Invocation = context.obj
    with translate_os_errors(str(file)):
        intent = None if file is None else OpenFile(Path(file).absolute())
    invocation.open_window(intent)
