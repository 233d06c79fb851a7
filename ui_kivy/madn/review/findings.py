"""A review in everyday words, as the rows of its three lists."""

from typing import NamedTuple

from core.engine.wording import PresentName
from core.madn.advice.wording import mistake_sentence
from core.madn.analysis.review import Review
from core.madn.report import wording
from core.madn.report.shares import Share, shares
from core.madn.report.wording import percent
from core.madn.seats import known_as
from core.madn.state import Side, State
from core.madn.wording import seat_name, side_name
from core.support.language import _
from core.turns.match import TurnMatch

_MOST_ROWS = 8


class Finding(NamedTuple):
    """A row about one seat, or about both of a team.

    Attributes:
        colours: The seats' colours.
        headline: Who, or what happened.
        detail: A second line.
        figure: The change in the chance of winning.
        position: The moment to show for it, if it has one.
        share: The player to tell more about, if it is about one.
    """

    colours: tuple[str, ...]
    headline: str
    detail: str
    figure: str = ""
    position: int | None = None
    share: Share | None = None


def players(
    match: TurnMatch[State], review: Review, present_name: PresentName = str
) -> list[Finding]:
    """Return a row for each player, with the grade and the account in a sentence."""
    state = known_as(match.state, present_name)
    return [
        Finding(
            _colours(state, share.seats),
            f"{wording.racers_name(state, share.seats)}: {wording.grade_words(share.play)}",
            wording.player_sentence(state, share),
            share=share,
        )
        for share in shares(state, review)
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
            _change(turn.gain),
            turn.at,
        )
        for turn in review.turning_points[:_MOST_ROWS]
    ]


def mistakes(
    match: TurnMatch[State], review: Review, present_name: PresentName = str
) -> list[Finding]:
    """Return a row for each of the worst choices.

    Each has the colour of the pieces that were to move, and leads to the board before its roll.
    """
    rows = []
    for mistake in review.mistakes[:_MOST_ROWS]:
        state = known_as(match.state_at(mistake.at), present_name)
        name = seat_name(state, mistake.seat)
        headline = _(
            "Move {number}: {name} rolled a {die}", number=state.rolls, name=name, die=state.die
        )
        better = mistake_sentence(state, mistake.best, mistake.played)
        colours = _colours(state, (state.moves_for,))
        rows.append(Finding(colours, headline, better, _change(-mistake.loss), mistake.at - 1))
    return rows


def _colours(state: State, seats: Side) -> tuple[str, ...]:
    return tuple(state.table.colours[seat] for seat in seats)


def _change(chance: float) -> str:
    return f"{wording.signed(100 * chance)} %"
