"""The arguments and options that several commands share."""

from typing import Annotated

import typer

from core.language import _

_SEED_BITS = 256


def _storable(seed: int | None) -> int | None:
    if seed is not None and seed.bit_length() > _SEED_BITS:
        raise typer.BadParameter(_("A seed is a whole number of at most 256 bits."))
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
