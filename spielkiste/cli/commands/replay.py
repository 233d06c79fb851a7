"""``spielkiste replay``."""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import progress_bar
from ui_kivy.app.intent import Replay, ReplayFile


def replay(
    context: typer.Context,
    match: Annotated[str, typer.Argument(metavar="ID|FILE", help="A match's id, or a match file.")],
) -> None:
    """Watch a match again, move by move."""
    invocation: Invocation = context.obj
    if match.isalnum() and not os.path.isfile(match):  # noqa: PTH113 - Path may raise
        with invocation.open_store() as store:
            match_id = store.load(match).id
        invocation.open_window(Replay(match_id))
        return
    from eventstore.store import EventStore

    # Watching stores nothing, so the file goes into a store in memory.
    with closing(EventStore(None)) as scratch:
        with progress_bar(Path(match).name) as progress:
            imported = scratch.import_match(Path(match), progress)
        invocation.open_window(ReplayFile(scratch.load(imported.id), Path(match)))
