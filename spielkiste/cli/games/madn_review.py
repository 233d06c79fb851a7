"""What ``spielkiste analyse`` prints. It loads NumPy, so only that command imports it."""

from collections.abc import Sequence

from core.madn.advice.wording import mistake_sentence
from core.madn.analysis.review import Review, review
from core.madn.names import display_name
from core.madn.report import wording
from core.madn.report.shares import Share, shares
from core.madn.report.verdict import verdict
from core.madn.state import Move, State
from core.madn.wording import seat_name, side_name, square_name, victim_name
from core.support.language import _
from core.turns.match import TurnMatch
from core.turns.timeline import TurnTimeline
from spielkiste.cli.output import heading, match_heading, print_json, print_table, say

_MOMENTS_SHOWN = 5


def print_review(match: TurnMatch[State], as_json: bool) -> None:
    """Print the verdict, each player's account and grade, the turning points and the mistakes."""
    found = review(match.timeline)
    if as_json:
        print_json(_as_json(found, match.state))
        return
    match_heading(match)
    say()
    everyone = shares(match.state, found)
    _print_verdict(found, match.state, everyone)
    _print_accounts(match.state, everyone)
    _print_grades(match.state, everyone)
    _print_turning_points(found, match.timeline)
    _print_mistakes(found, match.timeline)


def _as_json(found: Review, state: State) -> dict[str, object]:
    colours = state.table.colours
    return {
        "chances": [dict(zip(colours, chances, strict=True)) for chances in found.chances],
        "exact_from": found.exact_from,
        "account": {
            colour: account._asdict()
            for colour, account in zip(colours, found.accounts, strict=True)
        },
        "players": {
            colour: {"luck": luck, "loss": loss}
            for colour, luck, loss in zip(colours, found.luck, found.loss, strict=True)
        },
        "mistakes": [
            {"at": at, "played": played.command, "best": best.command, "loss": loss}
            for at, _seat, played, best, loss, *_rest in found.mistakes
        ],
    }


def _print_verdict(found: Review, state: State, everyone: Sequence[Share]) -> None:
    answer = verdict(state, found)
    heading(wording.verdict_sentence(state, answer))
    if answer.has_news:
        say(wording.verdict_figures(answer))
    say(wording.certainty_sentence(found, _("position {number}", number=found.exact_from)))
    if answer.has_news:
        say()
        for share in everyone:
            say(wording.player_sentence(state, share))


def _print_accounts(state: State, everyone: Sequence[Share]) -> None:
    rows = []
    for share in everyone:
        start, *changes = points = share.account.in_points()
        name = wording.racers_name(state, share.seats)
        rows.append((name, f"{start} %", *(f"{part:+}" for part in changes), f"{sum(points)} %"))
    say()
    heading(_("From the start to the end"))
    titles = (_("Player"), *wording.part_names(), _("Chance to win"))
    print_table(titles, rows, numeric=range(1, len(titles)))
    if state.table.setup.teams:
        say(_("Partners share one chance to win: their team's."))
        say(wording.partner_note())


def _print_grades(state: State, everyone: Sequence[Share]) -> None:
    rows = (
        (
            wording.racers_name(state, seats),
            f"{_points(luck):+}",
            str(_points(loss)),
            str(play.choices),
            wording.fine_points(play.loss),
            wording.fine_points(play.blind_loss),
            wording.grade_words(play),
        )
        for seats, _account, luck, loss, play, _partner in everyone
    )
    say()
    heading(wording.best_sentence(state, everyone) or _("Luck and choices"))
    figures = (_("Luck"), _("Given away"), _("Choices"), _("Per choice"), _("Blindly"))
    print_table((_("Player"), *figures, _("Grade")), rows, numeric=range(1, 6))
    say(_("Luck is what a player's own rolls brought, compared with average rolls."))
    say(_("Given away is what better moves would have kept."))
    say(_("Blindly is what picking at random would have given away per choice."))
    say(_("All but the choices are percentage points of the chance to win."))


def _print_turning_points(found: Review, timeline: TurnTimeline[State]) -> None:
    if not found.turning_points:
        return
    lines, state, rows = dict(timeline.lines()), timeline.state, []
    for at, seat, gain in found.turning_points[:_MOMENTS_SHOWN]:
        chance, name = found.chances[at][seat], side_name(state, state.table.side_of(seat))
        change = f"{name}: {wording.percent(chance - gain)} -> {wording.percent(chance)}"
        rows.append((str(at), lines[at].text, change))
    say()
    heading(_("Turning points"))
    print_table((_("Position"), _("What happened"), _("Chance to win")), rows, numeric={0})


def _print_mistakes(found: Review, timeline: TurnTimeline[State]) -> None:
    say()
    if not found.mistakes:
        say(_("Nobody made a mistake worth mentioning."))
        return
    rows, reasons = [], []
    for at, seat, played, best, loss, *_rest in found.mistakes[:_MOMENTS_SHOWN]:
        state = timeline.state_at(at)
        moves = _move_text(state, played), _move_text(state, best)
        rows.append((str(at), seat_name(state, seat), *moves, str(_points(loss))))
        reasons.append(f"{at}: {mistake_sentence(state, best, played)}")
    heading(_("Biggest mistakes"))
    titles = (_("Position"), _("Player"), _("Move played"), _("Better move"), _("Given away"))
    print_table(titles, rows, numeric={0, 4})
    say()
    for reason in reasons:
        say(reason)


def _move_text(state: State, move: Move) -> str:
    squares = f"{square_name(state, move.origin)} -> {square_name(state, move.target)}"
    if state.moves_for != state.turn:
        squares = f"{display_name(state.table.colours[state.moves_for])} {squares}"
    if move.victim is None:
        return squares
    return _("{squares}, capturing {rival}", squares=squares, rival=victim_name(state, move.victim))


def _points(chance: float) -> int:
    return round(100 * chance)
