"""A review in everyday words, as the rows of its three lists."""

from typing import NamedTuple

from core.engine.wording import PresentName
from core.madn.analysis.review import Mistake, Review, shares
from core.madn.board import YARD
from core.madn.reasons import spares_partner
from core.madn.seats import known_as
from core.madn.state import Side, State
from core.madn.wording import seat_name, side_name
from core.support.language import _, ngettext
from core.turns.match import TurnMatch

_MOST_ROWS = 8
_AVERAGE_LUCK = 0.1


class Finding(NamedTuple):
    """A row about one seat, or about both of a team.

    Attributes:
        colours: The seats' colours.
        headline: Who, or what happened.
        detail: A second line.
        figure: The change in the chance of winning.
        position: The moment to show for it, if it has one.
    """

    colours: tuple[str, ...]
    headline: str
    detail: str
    figure: str = ""
    position: int | None = None


def percent(chance: float, signed: bool = False) -> str:
    """Write a share of the chance of winning in whole percent."""
    whole = round(100 * chance)
    sign = "−" if whole < 0 else "+" if signed and whole else ""
    return f"{sign}{abs(whole)} %"


def verdict(state: State, review: Review) -> str:
    """Answer the question: did the winner, or else whoever leads, owe it to the dice?"""
    side = state.winners or max(state.table.sides, key=lambda side: review.chances[-1][side[0]])
    # The win belongs to those who held the seats when it came.
    state = state._replace(players=state.holders.at_win or state.players)
    name, count = side_name(state, side), len({state.players[seat].name for seat in side})
    if not state.winners:
        return ngettext(
            "No winner yet. {name} stands best.",
            "No winner yet. {name} stand best.",
            count,
            name=name,
        )
    # All that the winner's chance gained beyond the own dice came from the others' rolls and moves.
    gained, luck = 1 - review.chances[0][side[0]], sum(review.luck[seat] for seat in side)
    if luck >= gained / 2:
        return ngettext(
            "Mostly luck: {name} won with good rolls.",
            "Mostly luck: {name} won with good rolls.",
            count,
            name=name,
        )
    if luck >= _AVERAGE_LUCK:
        return _("Partly luck: good rolls helped {name} win.", name=name)
    return ngettext(
        "No: {name} won without lucky rolls.",
        "No: {name} won without lucky rolls.",
        count,
        name=name,
    )


def luck_and_loss(
    match: TurnMatch[State], review: Review, present_name: PresentName = str
) -> list[Finding]:
    """Return a row for each player, the luckiest first."""
    state = known_as(match.state, present_name)
    return [
        Finding(
            _colours(state, seats),
            f"{side_name(state, seats)}: {_luck_in_words(luck)}",
            _("Given away by weaker moves: {share}", share=percent(loss)),
            percent(luck, signed=True),
        )
        for seats, luck, loss in sorted(shares(state, review), key=lambda share: -share.luck)
    ]


def turning_points(
    match: TurnMatch[State], review: Review, present_name: PresentName = str
) -> list[Finding]:
    """Return a row for each of the moves that changed most."""
    lines, state = dict(match.move_list(present_name)), known_as(match.state, present_name)
    return [
        Finding(
            _colours(state, state.table.side_of(turn.seat)),
            _(
                "{name}'s chance rises to {share}",
                name=side_name(state, state.table.side_of(turn.seat)),
                share=percent(review.chances[turn.at][turn.seat]),
            ),
            _(
                "Move {number}: {what}",
                number=match.state_at(turn.at).rolls,
                what=lines[turn.at].text,
            ),
            percent(turn.gain, signed=True),
            turn.at,
        )
        for turn in review.turning_points[:_MOST_ROWS]
        if turn.at in lines
    ]


def mistakes(
    match: TurnMatch[State], review: Review, present_name: PresentName = str
) -> list[Finding]:
    """Return a row for each of the worst choices.

    Each has the colour of the pieces that were to move, and leads to the board before its roll.
    """
    rows = []
    for mistake in worth_showing(review):
        state = known_as(match.state_at(mistake.at), present_name)
        name = seat_name(state, mistake.seat)
        headline = _(
            "Move {number}: {name} rolled a {die}", number=state.rolls, name=name, die=state.die
        )
        figure = percent(-mistake.loss)
        colours = _colours(state, (state.moves_for,))
        rows.append(Finding(colours, headline, _better(state, mistake), figure, mistake.at - 1))
    return rows


def worth_showing(review: Review) -> list[Mistake]:
    """Return the biggest mistakes that cost at least a percent."""
    return [mistake for mistake in review.mistakes[:_MOST_ROWS] if round(100 * mistake.loss)]


def _colours(state: State, seats: Side) -> tuple[str, ...]:
    return tuple(state.table.colours[seat] for seat in seats)


def _luck_in_words(luck: float) -> str:
    if abs(luck) < _AVERAGE_LUCK:
        return _("average dice")
    if abs(luck) < 0.4:
        return _("lucky dice") if luck > 0 else _("unlucky dice")
    return _("very lucky dice") if luck > 0 else _("very unlucky dice")


def _better(state: State, mistake: Mistake) -> str:
    best = mistake.best
    if best.victim is not None and state.table.captures_rival(state.moves_for, best):
        return _("Better: capture {name}", name=seat_name(state, best.victim))
    if spares_partner(state, best) and not spares_partner(state, mistake.played):
        return _("Better: spare the team's other colour")
    if best.origin == YARD:
        return _("Better: bring a piece out")
    if best.origin < state.table.board.track <= best.target:
        return _("Better: into the goal")
    if best.origin > mistake.played.origin:
        return _("Better: the piece further ahead")
    return _("Better: the piece further back")
