"""The arguments and options that several commands share."""

from typing import Annotated

import typer

from core.support.chance import check_seed
from core.support.errors import Refused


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
