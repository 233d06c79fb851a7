"""A review in everyday words, as the rows of its three lists."""

from typing import NamedTuple

from core.madn.analysis.review import Mistake, Review
from core.madn.board import YARD
from core.madn.state import State
from core.madn.wording import seat_name
from core.support.language import _
from core.turns.match import TurnMatch

_MOST_ROWS = 8
_AVERAGE_LUCK = 0.1


class Finding(NamedTuple):
    """A row about one seat.

    Attributes:
        colour: The seat's colour.
        headline: Who, or what happened.
        detail: A second line.
        figure: The change in the chance of winning.
        position: The moment to show for it, if it has one.
    """

    colour: str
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
    if not state.done:
        leader = max(range(len(state.players)), key=review.chances[-1].__getitem__)
        return _("No winner yet. {name} stands best.", name=seat_name(state, leader))
    winner = state.done[0]
    name = seat_name(state, winner)
    # All that the winner's chance gained beyond the own dice came from the others' rolls and moves.
    gained = 1 - review.chances[0][winner]
    if review.luck[winner] >= gained / 2:
        return _("Mostly luck: {name} won with good rolls.", name=name)
    if review.luck[winner] >= _AVERAGE_LUCK:
        return _("Partly luck: good rolls helped {name} win.", name=name)
    return _("No: {name} won without lucky rolls.", name=name)


def luck_and_loss(match: TurnMatch[State], review: Review) -> list[Finding]:
    """Return a row for each player, the luckiest first."""
    state = match.state
    return [
        Finding(
            state.table.colours[seat],
            f"{seat_name(state, seat)}: {_luck_in_words(review.luck[seat])}",
            _("Given away by weaker moves: {share}", share=percent(review.loss[seat])),
            percent(review.luck[seat], signed=True),
        )
        for seat in sorted(range(len(state.players)), key=lambda seat: -review.luck[seat])
    ]


def turning_points(match: TurnMatch[State], review: Review) -> list[Finding]:
    """Return a row for each of the moves that changed most."""
    lines, state = dict(match.timeline.lines()), match.state
    return [
        Finding(
            state.table.colours[turn.seat],
            _(
                "{name}'s chance rises to {share}",
                name=seat_name(state, turn.seat),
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


def mistakes(match: TurnMatch[State], review: Review) -> list[Finding]:
    """Return a row for each of the worst choices. Each leads to the board before its roll."""
    rows = []
    for mistake in worth_showing(review):
        state = match.state_at(mistake.at)
        name = seat_name(state, mistake.seat)
        headline = _(
            "Move {number}: {name} rolled a {die}", number=state.rolls, name=name, die=state.die
        )
        figure = percent(-mistake.loss)
        rows.append(
            Finding(state.player.colour, headline, _better(state, mistake), figure, mistake.at - 1)
        )
    return rows


def worth_showing(review: Review) -> list[Mistake]:
    """Return the biggest mistakes that cost at least a percent."""
    return [mistake for mistake in review.mistakes[:_MOST_ROWS] if round(100 * mistake.loss)]


def _luck_in_words(luck: float) -> str:
    if abs(luck) < _AVERAGE_LUCK:
        return _("average dice")
    if abs(luck) < 0.4:
        return _("lucky dice") if luck > 0 else _("unlucky dice")
    return _("very lucky dice") if luck > 0 else _("very unlucky dice")


def _better(state: State, mistake: Mistake) -> str:
    best = mistake.best
    if best.victim is not None:
        return _("Better: capture {name}", name=seat_name(state, best.victim))
    if best.origin == YARD:
        return _("Better: bring a piece out")
    if best.origin < state.table.board.track <= best.target:
        return _("Better: into the goal")
    if best.origin > mistake.played.origin:
        return _("Better: the piece further ahead")
    return _("Better: the piece further back")
