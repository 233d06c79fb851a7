"""The review in everyday words, for the window and the command line alike.

Every state here is the match's last one, and gives the names.
"""

from collections.abc import Sequence

from core.madn.analysis.account import Account
from core.madn.analysis.review import Review
from core.madn.report.grades import Grade, Play
from core.madn.report.shares import Share, as_raced, best_players
from core.madn.report.verdict import Cause, Verdict
from core.madn.state import Side, State
from core.madn.wording import side_name
from core.support.language import _, current_language, ngettext

# Fewer points than this are not worth a word.
_NOTABLE_POINTS = 5


def percent(chance: float) -> str:
    """Write a chance in whole percent."""
    return f"{round(100 * chance)} %"


def signed(points: float) -> str:
    """Write a change in whole points, with its sign."""
    whole = round(points)
    return f"{'−' if whole < 0 else '+' if whole else ''}{abs(whole)}"


def fine_points(chance: float) -> str:
    """Write a small part of a chance in points, with two decimals."""
    return f"{100 * chance:.2f}".replace(".", "," if current_language() == "de" else ".")


def racers_name(state: State, seats: Side) -> str:
    """Return the names of those who held these seats at the end of the race."""
    return side_name(as_raced(state), seats)


def part_names() -> list[str]:
    """Return what the parts of an account are called, in their order."""
    return [_("Start"), _("Own rolls"), _("Others' rolls"), _("Own moves"), _("Others' moves")]


def partner_note() -> str:
    """Say how to read an account in teams."""
    return _("A partner counts among the others.")


def verdict_sentence(state: State, verdict: Verdict) -> str:
    """Answer the question: was it luck?"""
    name = racers_name(state, verdict.side)
    count = len({as_raced(state).players[seat].name for seat in verdict.side})
    match verdict.cause:
        case Cause.SKILL:
            return _("Skill: the moves did more for {name} than the dice.", name=name)
        case Cause.OTHER_MOVES:
            return _("Mostly luck: the others' slips helped {name} win.", name=name)
        case Cause.START:
            return _("Neither luck nor skill: the start was enough for {name}.", name=name)
        case Cause.OWN_DICE:
            return _("Mostly luck: good rolls helped {name} win.", name=name)
        case Cause.OTHER_DICE:
            return _("Mostly luck: the others' rolls helped {name} win.", name=name)
    if not verdict.has_news:
        return _("Nothing has happened yet that changes the chances.")
    return ngettext(
        "No winner yet. {name} stands best.", "No winner yet. {name} stand best.", count, name=name
    )


def verdict_figures(verdict: Verdict) -> str:
    """Give the figures that the verdict rests on."""
    points = verdict.account.in_points()
    return _(
        "From {start} % to {end} %: dice {dice}, moves {moves}.",
        start=points.start,
        end=sum(points),
        dice=signed(points.dice),
        moves=signed(points.moves),
    )


def best_sentence(state: State, everyone: Sequence[Share]) -> str:
    """Say who played best, if that can be said."""
    best = best_players(everyone)
    if len(best) == len(everyone):
        return _("Nobody played better than the others.")
    names = ", ".join(racers_name(state, share.seats) for share in best)
    return _("Played best: {names}.", names=names) if best else ""


def certainty_sentence(found: Review, where: str) -> str:
    """Say how far the chances can be trusted, given a name for the place where they get exact."""
    if found.exact_from is None:
        return _("The chances of winning are estimates.")
    if found.exact_from == 0:
        return _(
            "The chances of winning are exact, for perfect play. "
            "The strong computer plays such duels perfectly."
        )
    return _(
        "The chances of winning are estimates. "
        "From {where} on they are exact, and the strong computer plays perfectly.",
        where=where,
    )


def grade_words(play: Play) -> str:
    """Say how somebody played."""
    return {
        Grade.EXCELLENT: _("played excellently"),
        Grade.GOOD: _("played well"),
        Grade.FAIR: _("played so-so"),
        Grade.HAPHAZARD: _("played rather at random"),
        None: _("too few choices for a grade"),
    }[play.grade]


def grade_figures(play: Play) -> str:
    """Give the figures that a grade rests on."""
    if not play.choices:
        return _("There was never a real choice.")
    return ngettext(
        "{count} real choice, with {loss} points given away. Picking blindly loses {blind}.",
        "{count} real choices, with {loss} points given away on each. "
        "Picking blindly loses {blind}.",
        play.choices,
        loss=fine_points(play.loss),
        blind=fine_points(play.blind_loss),
    )


def player_sentence(state: State, share: Share) -> str:
    """Tell a player's account in one sentence: what the dice did, and what the moves did."""
    name, points = racers_name(state, share.seats), share.account.in_points()
    partner = share.partner.in_points() if share.partner else Account(0, 0, 0, 0, 0)
    dice = _dice_clause(points, partner.own_dice)
    if abs(points.moves) < _NOTABLE_POINTS:
        return f"{name} {dice}."
    moves = _moves_clause(points, partner.own_moves)
    if abs(points.dice) >= _NOTABLE_POINTS and points.dice * points.moves < 0:
        return _("{name} {dice}, but {moves}.", name=name, dice=dice, moves=moves)
    return _("{name} {dice} and {moves}.", name=name, dice=dice, moves=moves)


def _dice_clause(points: Account, partners: float) -> str:
    if abs(points.dice) < _NOTABLE_POINTS:
        return _("broke even on the dice")
    own, rivals = points.own_dice, points.other_dice - partners
    if points.dice > 0:
        if own >= max(partners, rivals):
            return _("rolled well")
        if partners > rivals:
            return _("had a partner who rolled well")
        return _("was lucky with the others' rolls")
    if own <= min(partners, rivals):
        return _("rolled badly")
    if partners < rivals:
        return _("had a partner who rolled badly")
    return _("was unlucky with the others' rolls")


def _moves_clause(points: Account, partners: float) -> str:
    own, rivals = points.own_moves, points.other_moves - partners
    if points.moves > 0:
        return _("gained from the others' slips")
    if own <= min(partners, rivals):
        return _("gave chances away")
    if partners < rivals:
        return _("paid for the partner's slips")
    return _("was held back by the others' moves")
