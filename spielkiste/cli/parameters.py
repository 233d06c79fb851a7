"""The arguments and options that several commands share."""

from typing import Annotated

import typer

from core.support.chance import check_seed
from core.support.errors import Refused
from core.support.language import _

# SQLite's largest number.
_LARGEST_COUNT = 2**63 - 1


def countable(count: int | None) -> int | None:
    """Check an option that says how many. As a ``max``, the limit would clutter the help."""
    if count is not None and count > _LARGEST_COUNT:
        raise typer.BadParameter(_("It can be at most {most}.", most=_LARGEST_COUNT))
    return count


def _storable(seed: int | None) -> int | None:
    try:
        check_seed(seed or 0)
    except Refused as refusal:
        raise typer.BadParameter(str(refusal)) from refusal
    return seed


MatchId = Annotated[str, typer.Argument(metavar="ID", help="A match's id, or its beginning.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for other programs.")]
Seed = Annotated[
    int | None,
    typer.Option(
        metavar="N", callback=_storable, help="Fix all chance. A seeded match does not rank."
    ),
]
Name = Annotated[str | None, typer.Option("--name", metavar="NAME", help="The player's name.")]
