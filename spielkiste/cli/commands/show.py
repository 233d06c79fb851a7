"""``spielkiste show``."""

from itertools import takewhile
from typing import Annotated

import typer

from core.support.language import _
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import heading, match_heading, print_json, print_table, say
from spielkiste.cli.parameters import AsJson, MatchId


def show(
    context: typer.Context,
    match_id: MatchId,
    at: Annotated[
        int | None, typer.Option(metavar="N", help="An earlier position; 0 is the beginning.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print a match's moves and position."""
    invocation: Invocation = context.obj
    # A real-time match reads its past from the store, so that stays open until all is read.
    with invocation.open_store() as store:
        match = store.load(match_id)
        position = match.length if at is None else at
        state = match.state_at(position)
        if as_json:
            print_json(match.game.view(state))
            return
        moves = [
            (str(after), line.token, line.text)
            for after, line in takewhile(lambda told: told[0] <= position, match.move_list())
            if line is not None
        ]
    match_heading(match)
    if moves:
        say()
        print_table((_("Position"), "", _("What happened")), moves, numeric={0})
    # The position comes last, where a long list of moves cannot scroll it away.
    say()
    heading(_("Position {position} of {length}", position=position, length=match.length))
    for text in match.game.wording.describe(state):
        say(text)
