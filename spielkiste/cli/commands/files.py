"""``spielkiste export`` and ``spielkiste import``."""

from pathlib import Path
from typing import Annotated

import typer

from core.support.errors import Refused
from spielkiste.cli.destination import destination
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import complain, progress_bar, say
from spielkiste.cli.parameters import MatchId


def export(
    context: typer.Context,
    match_id: MatchId,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="For example sunday.spiel, or - for stdout.")
    ],
) -> None:
    """Write a match to a file, to keep or to send."""
    invocation: Invocation = context.obj
    with (
        destination(file, readable=True) as target,
        invocation.open_store() as store,
        progress_bar(Path(file).name) as progress,
    ):
        store.export_match(match_id, target, progress)


def import_files(
    context: typer.Context,
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Match files.")],
) -> None:
    """Check match files against the rules, take them in, and print each id."""
    invocation: Invocation = context.obj
    refused = False
    with invocation.open_store() as store:
        for file in map(Path, files):
            try:
                with progress_bar(file.name) as progress:
                    imported = store.import_match(file, progress)
            except Refused as refusal:
                # One bad file is no reason to leave out the others.
                complain(str(refusal))
                refused = True
            else:
                say(imported.id)
    if refused:
        raise typer.Exit(1)
