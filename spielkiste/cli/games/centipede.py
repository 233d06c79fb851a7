"""``spielkiste play centipede``."""

from typing import Annotated, Literal

import typer

from spielkiste.cli.invocation import Invocation
from spielkiste.cli.parameters import Name, Seed


def play(
    context: typer.Context,
    difficulty: Annotated[
        Literal["easy", "normal", "hard"] | None, typer.Option(help="Default: as last time.")
    ] = None,
    name: Name = None,
    seed: Seed = None,
) -> None:
    """Play Centipede."""
    invocation: Invocation = context.obj
    given = {"difficulty": difficulty, "name": name}
    options = {option: value for option, value in given.items() if value is not None}
    invocation.play("centipede", options, seed, set_up=True)
