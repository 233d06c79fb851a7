"""``spielkiste picture``."""

from pathlib import Path
from typing import Annotated

import typer

from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import progress_bar
from spielkiste.cli.parameters import MatchId


def picture(
    context: typer.Context,
    match_id: MatchId,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A .png for a position, a .gif for a stretch.")
    ],
    start: Annotated[
        int | None,
        typer.Option(
            "--from", metavar="N", help="Where a GIF begins. Default: shortly before its end."
        ),
    ] = None,
    end: Annotated[
        int | None, typer.Option("--to", metavar="N", help="The last position. Default: the end.")
    ] = None,
) -> None:
    """Draw a match as a picture to send, still or moving."""
    from ui_kivy.app.launch import open_unseen_window
    from ui_kivy.pictures.order import Order

    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        order = Order(store.load(match_id), Path(file).absolute(), start, end)
        order.check(invocation.folder)
        open_unseen_window()
        from ui_kivy.pictures.studio import make_picture

        with progress_bar(order.target.name) as progress:
            make_picture(order, store, progress)
