"""The review of a match: everyone's chances, and what the dice and the choices did to them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from core.madn.analysis.account import Account, accounts
from core.madn.analysis.certainty import is_exact, margin
from core.madn.analysis.decisions import Decision, decision
from core.madn.analysis.outlook import Chances, outlooks
from core.madn.state import State
from core.turns.timeline import TurnTimeline

SMALLEST_TURN = 0.02


class TurningPoint(NamedTuple):
    """The position after a roll and its move, a seat of the side that gained most, and how much."""

    at: int
    seat: int
    gain: float


class Review(NamedTuple):
    """What a match looks like to the model. All figures are chances of being first home.

    In teams they are the team's chances: partners have the same, and a seat's luck and loss are
    what its own rolls and choices did to them, whichever colour's pieces it moved.

    Attributes:
        chances: For each position, the chance of each seat. With the die cast, they assume the
            best move.
        exact_from: The position from which the chances are exact, if the race gets that far.
        accounts: For each seat, how it came from its first chance to its last.
        luck: For each seat, what its rolls changed against the average roll, summed.
        loss: For each seat, what its choices gave away against the best move, summed.
        decisions: The real choices, in order.
        turning_points: The gains of at least ``SMALLEST_TURN``, biggest first.
        mistakes: The decisions that lost more than their ``margin``, biggest first.
    """

    chances: list[Chances]
    exact_from: int | None
    accounts: tuple[Account, ...]
    luck: tuple[float, ...]
    loss: tuple[float, ...]
    decisions: list[Decision]
    turning_points: list[TurningPoint]
    mistakes: list[Decision]


def review(timeline: TurnTimeline[State]) -> Review:
    """Review the line of play up to the first winner. Any thread may call this."""
    line = _line_of_play(timeline)
    race = [state for state in line if not state.done]
    seats = range(len(line[0].pieces))
    ahead = list(outlooks(race))
    chances = [outlook.chances for outlook in ahead]
    chances += [tuple(float(seat in won.winners) for seat in seats) for won in line[len(race) :]]

    luck, loss, decisions = [0.0] * len(seats), [0.0] * len(seats), []
    for at, ((state, after), outlook) in enumerate(zip(pairwise(line), ahead, strict=False)):
        seat = state.turn
        if state.phase == "opening":
            luck[seat] += chances[at + 1][seat] - chances[at][seat]
        elif state.phase == "roll":
            luck[seat] += outlook.options[after.die - 1] - fmean(outlook.options)
        elif made := decision(at, state, after, outlook.options):
            loss[seat] += made.loss
            decisions.append(made)
    mistakes = (made for made in decisions if made.loss > margin(line[made.at]))
    return Review(
        chances=chances,
        exact_from=next((at for at, state in enumerate(race) if is_exact(state)), None),
        accounts=accounts(line, chances),
        luck=tuple(luck),
        loss=tuple(loss),
        decisions=decisions,
        turning_points=sorted(_turning_points(line, chances), key=lambda turn: -turn.gain),
        mistakes=sorted(mistakes, key=lambda mistake: -mistake.loss),
    )


def _line_of_play(timeline: TurnTimeline[State]) -> list[State]:
    # The oldest state of each position wins, so that an early end leaves the chances as they are.
    states = {moment.position: moment.state for moment in timeline.backwards()}
    return [states[position] for position in range(len(states))]


def _turning_points(line: Sequence[State], chances: Sequence[Chances]) -> Iterator[TurningPoint]:
    between_turns = [at for at, state in enumerate(line) if state.phase in ("roll", "over")]
    for before, at in pairwise(between_turns):
        gains = [new - old for old, new in zip(chances[before], chances[at], strict=True)]
        if max(gains) >= SMALLEST_TURN:
            yield TurningPoint(at, gains.index(max(gains)), max(gains))
