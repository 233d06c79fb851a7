"""``spielkiste analyse``."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from core.errors import Refused
from core.language import _
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import heading, print_json, print_table, say
from spielkiste.cli.parameters import AsJson, MatchId

if TYPE_CHECKING:
    from core.madn.analysis.review import Review
    from core.madn.state import Move, State
    from core.timeline import Timeline

_MOMENTS_SHOWN = 5


def analyse(context: typer.Context, match_id: MatchId, as_json: AsJson = False) -> None:
    """Review a MÄDN match: was it luck or skill?"""
    from core.madn.analysis.review import review

    invocation: Invocation = context.obj
    with invocation.open_box() as box:
        match = box.load(match_id)
    if match.game.name != "madn":
        raise Refused(
            _("Only MÄDN matches can be analysed, and this is {game}.", game=match.game.title)
        )
    found = review(match.timeline)
    if as_json:
        print_json(_as_json(found, match.state.table.colours))
        return
    heading("  ".join(filter(None, (match.id, match.game.title, match.title))))
    say()
    _print_players(found, match.state)
    _print_turning_points(found, match.timeline)
    _print_mistakes(found, match.timeline)


def _as_json(found: "Review", colours: Sequence[str]) -> dict[str, object]:
    return {
        "chances": [dict(zip(colours, chances, strict=True)) for chances in found.chances],
        "players": {
            colour: {"luck": luck, "loss": loss}
            for colour, luck, loss in zip(colours, found.luck, found.loss, strict=True)
        },
        "mistakes": [
            {"at": at, "played": played.command, "best": best.command, "loss": loss}
            for at, _seat, played, best, loss in found.mistakes
        ],
    }


def _print_players(found: "Review", state: "State") -> None:
    from core.madn.wording import seat_name

    figures = zip(found.chances[-1], found.luck, found.loss, strict=True)
    rows = (
        (seat_name(state, seat), _percent(chance), f"{_points(luck):+}", str(_points(loss)))
        for seat, (chance, luck, loss) in enumerate(figures)
    )
    titles = (_("Player"), _("Chance to win"), _("Luck"), _("Given away"))
    print_table(titles, rows, numeric={1, 2, 3})
    say()
    say(_("Luck is what a player's own rolls brought, compared with average rolls."))
    say(_("Given away is what better moves would have kept."))
    say(_("Both are percentage points of the chance to win, added up over the match."))


def _print_turning_points(found: "Review", timeline: "Timeline[State]") -> None:
    from core.madn.wording import seat_name

    if not found.turning_points:
        return
    lines, rows = dict(timeline.lines()), []
    for at, seat, gain in found.turning_points[:_MOMENTS_SHOWN]:
        chance, name = found.chances[at][seat], seat_name(timeline.now.state, seat)
        change = f"{name}: {_percent(chance - gain)} -> {_percent(chance)}"
        rows.append((str(at), lines[at].text, change))
    say()
    heading(_("Turning points"))
    print_table((_("Position"), _("What happened"), _("Chance to win")), rows, numeric={0})


def _print_mistakes(found: "Review", timeline: "Timeline[State]") -> None:
    from core.madn.wording import seat_name

    say()
    if not found.mistakes:
        say(_("Nobody made a mistake worth mentioning."))
        return
    rows = []
    for at, seat, played, best, loss in found.mistakes[:_MOMENTS_SHOWN]:
        state = timeline.state_at(at)
        moves = _move_text(state, played), _move_text(state, best)
        rows.append((str(at), seat_name(state, seat), *moves, str(_points(loss))))
    heading(_("Biggest mistakes"))
    titles = (_("Position"), _("Player"), _("Move played"), _("Better move"), _("Given away"))
    print_table(titles, rows, numeric={0, 4})


def _move_text(state: "State", move: "Move") -> str:
    from core.madn.wording import square_name, seat_name

    squares = f"{square_name(state, move.origin)} -> {square_name(state, move.target)}"
    if move.victim is None:
        return squares
    return _("{squares}, capturing {rival}", squares=squares, rival=seat_name(state, move.victim))


def _points(chance: float) -> int:
    return round(100 * chance)


def _percent(chance: float) -> str:
    return f"{_points(chance)} %"
