"""What ``spielkiste analyse`` prints. It loads NumPy, so only that command imports it."""

from collections.abc import Sequence

from core.madn.analysis.review import Review, review, shares
from core.madn.names import display_name
from core.madn.state import Move, State
from core.madn.wording import seat_name, side_name, square_name, victim_name
from core.support.language import _
from core.turns.match import TurnMatch
from core.turns.timeline import TurnTimeline
from spielkiste.cli.output import heading, match_heading, print_json, print_table, say

_MOMENTS_SHOWN = 5


def print_review(match: TurnMatch[State], as_json: bool) -> None:
    """Print each player's luck and losses, the turning points and the mistakes."""
    found = review(match.timeline)
    if as_json:
        print_json(_as_json(found, match.state.table.colours))
        return
    match_heading(match)
    say()
    _print_players(found, match.state)
    _print_turning_points(found, match.timeline)
    _print_mistakes(found, match.timeline)


def _as_json(found: Review, colours: Sequence[str]) -> dict[str, object]:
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


def _print_players(found: Review, state: State) -> None:
    last = found.chances[-1]
    rows = (
        (
            side_name(state, seats),
            _percent(last[seats[0]]),
            f"{_points(luck):+}",
            str(_points(loss)),
        )
        for seats, luck, loss in shares(state, found)
    )
    titles = (_("Player"), _("Chance to win"), _("Luck"), _("Given away"))
    print_table(titles, rows, numeric={1, 2, 3})
    say()
    if state.table.setup.teams:
        say(_("Partners share one chance to win: their team's."))
    say(_("Luck is what a player's own rolls brought, compared with average rolls."))
    say(_("Given away is what better moves would have kept."))
    say(_("Both are percentage points of the chance to win, added up over the match."))


def _print_turning_points(found: Review, timeline: TurnTimeline[State]) -> None:
    if not found.turning_points:
        return
    lines, state, rows = dict(timeline.lines()), timeline.state, []
    for at, seat, gain in found.turning_points[:_MOMENTS_SHOWN]:
        chance, name = found.chances[at][seat], side_name(state, state.table.side_of(seat))
        change = f"{name}: {_percent(chance - gain)} -> {_percent(chance)}"
        rows.append((str(at), lines[at].text, change))
    say()
    heading(_("Turning points"))
    print_table((_("Position"), _("What happened"), _("Chance to win")), rows, numeric={0})


def _print_mistakes(found: Review, timeline: TurnTimeline[State]) -> None:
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


def _move_text(state: State, move: Move) -> str:
    squares = f"{square_name(state, move.origin)} -> {square_name(state, move.target)}"
    if state.moves_for != state.turn:
        squares = f"{display_name(state.table.colours[state.moves_for])} {squares}"
    if move.victim is None:
        return squares
    return _("{squares}, capturing {rival}", squares=squares, rival=victim_name(state, move.victim))


def _points(chance: float) -> int:
    return round(100 * chance)


def _percent(chance: float) -> str:
    return f"{_points(chance)} %"
