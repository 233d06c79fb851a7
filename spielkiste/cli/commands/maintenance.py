"""``spielkiste backup``, ``spielkiste verify`` and ``spielkiste rescue``."""

from typing import Annotated

import typer

from core.support.language import _, ngettext
from spielkiste.cli.destination import destination
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import complain, progress_bar, say
from spielkiste.cli.parameters import MatchId


def backup(
    context: typer.Context,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="Where the copy goes, or - for stdout.")
    ],
) -> None:
    """Write a consistent copy of the database, even while someone plays."""
    invocation: Invocation = context.obj
    with destination(file, readable=False) as target, invocation.open_store() as store:
        store.back_up(target)


def verify(
    context: typer.Context,
    match_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="Default: all matches.")
    ] = None,
    repair: Annotated[
        bool, typer.Option("--repair", help="Derive the lists, scores and statistics again first.")
    ] = False,
) -> None:
    """Check every checksum, replay every match under the rules, and compare what is derived."""
    from eventstore.maintenance.verification import FaultKind

    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        count = store.count() if match_id is None else 1
        match_id = match_id and store.full_id(match_id)
        if repair:
            store.repair()
        with progress_bar(_("Checking")) as progress:
            faults = store.verify(match_id, progress)
    for fault in faults:
        complain(fault.text)
    kinds = {fault.kind for fault in faults}
    if FaultKind.DERIVED in kinds:
        complain(_("What is derived can be mended with: spielkiste verify --repair"))
    if FaultKind.DAMAGED in kinds:
        complain(
            _("The intact beginning of a damaged match can be kept with: spielkiste rescue ID")
        )
    if faults:
        raise typer.Exit(1)
    say(
        ngettext(
            "{count} match checked: all is well.", "{count} matches checked: all is well.", count
        )
    )


def rescue(context: typer.Context, match_id: MatchId) -> None:
    """Copy the intact beginning of a damaged match into a new one, and print its id."""
    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        say(store.rescue(match_id).id)
