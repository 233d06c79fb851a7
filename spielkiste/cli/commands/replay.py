"""``spielkiste replay``."""

import typer

from spielkiste.cli.invocation import Invocation
from spielkiste.cli.parameters import MatchId
from ui_kivy.intent import Replay


def replay(context: typer.Context, match_id: MatchId) -> None:
    """Watch a match again, move by move."""
    invocation: Invocation = context.obj
    with invocation.open_box() as box:
        match = box.load(match_id)
    invocation.open_window(Replay(match.id))
