"""``spielkiste delete``."""

import sys
from typing import Annotated

import typer

from core.support.errors import Refused
from core.support.language import _
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import complain, say
from spielkiste.cli.parameters import MatchId

# In either language, whichever the question was asked in.
_AGREEMENTS = {"y", "yes", "j", "ja"}


def delete(
    context: typer.Context,
    match_id: MatchId,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Remove a match for good."""
    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        # Not load: a damaged match has to be deletable too.
        full_id = store.full_id(match_id)
        if not yes and not _confirmed(_("Delete match {id} for good? [y/N]", id=full_id)):
            raise Refused(_("Nothing was deleted. Answer yes, or add --yes."))
        store.delete(full_id)
    say(_("Match {id} was deleted.", id=full_id))


def _confirmed(question: str) -> bool:
    complain(question, end=" ")
    try:
        answer = "" if sys.stdin is None else sys.stdin.readline()
    except (OSError, UnicodeDecodeError):
        answer = ""
    if not (answer and sys.stdin.isatty()):
        # No echoed Enter has ended the question's line.
        complain("")
    return answer.strip().lower() in _AGREEMENTS
