"""The review of a match: everyone's chances, and what the dice and the choices did to them."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from statistics import fmean
from typing import NamedTuple

from core.madn.analysis.choice import best_option
from core.madn.analysis.lookahead import after_each_face, after_each_move
from core.madn.analysis.opening import chances_to_start
from core.madn.state import Move, Side, State
from core.turns.timeline import TurnTimeline

Chances = tuple[float, ...]

SMALLEST_TURN = 0.02
SMALLEST_MISTAKE = 0.005
# The model computes in single precision, so moves that are closer than this are equally good.
_ROUNDING = 1e-5
# Bounds the memory that a very long match takes.
_POSITIONS_AT_ONCE = 64


class TurningPoint(NamedTuple):
    """The position after a roll and its move, a seat of the side that gained most, and how much."""

    at: int
    seat: int
    gain: float


class Mistake(NamedTuple):
    """A choice that gave chances away; ``at`` is the position at which it was made."""

    at: int
    seat: int
    played: Move
    best: Move
    loss: float


class Review(NamedTuple):
    """What a match looks like to the model. All figures are chances of being first home.

    In teams they are the team's chances: partners have the same, and a seat's luck and loss are
    what its own rolls and choices did to them, whichever colour's pieces it moved.

    Attributes:
        chances: For each position, the chance of each seat. With the die cast, they assume the
            best move.
        luck: For each seat, what its rolls changed against the average roll, summed.
        loss: For each seat, what its choices gave away against the best move, summed.
        turning_points: The gains of at least ``SMALLEST_TURN``, biggest first.
        mistakes: The losses of at least ``SMALLEST_MISTAKE``, biggest first.
    """

    chances: list[Chances]
    luck: tuple[float, ...]
    loss: tuple[float, ...]
    turning_points: list[TurningPoint]
    mistakes: list[Mistake]


class Share(NamedTuple):
    """A player's part in a match: one seat, or both of a team, with their luck and loss."""

    seats: Side
    luck: float
    loss: float


class _Outlook(NamedTuple):
    """A position's chances, and the mover's own after each face of the die or each legal move."""

    chances: Chances
    options: Sequence[float] = ()


def review(timeline: TurnTimeline[State]) -> Review:
    """Review the line of play up to the first winner. Any thread may call this."""
    line = _line_of_play(timeline)
    race = [state for state in line if not state.done]
    seats = range(len(line[0].pieces))
    outlooks = list(_outlooks(race))
    chances = [outlook.chances for outlook in outlooks]
    chances += [tuple(float(seat in won.winners) for seat in seats) for won in line[len(race) :]]

    luck, loss, mistakes = [0.0] * len(seats), [0.0] * len(seats), []
    for at, ((state, after), outlook) in enumerate(zip(pairwise(line), outlooks, strict=False)):
        seat = state.turn
        if state.phase == "opening":
            luck[seat] += chances[at + 1][seat] - chances[at][seat]
        elif state.phase == "roll":
            luck[seat] += outlook.options[after.die - 1] - fmean(outlook.options)
        elif mistake := _mistake(at, state, after, outlook.options):
            loss[seat] += mistake.loss
            if mistake.loss >= SMALLEST_MISTAKE:
                mistakes.append(mistake)
    return Review(
        chances,
        tuple(luck),
        tuple(loss),
        sorted(_turning_points(line, chances), key=lambda turn: -turn.gain),
        sorted(mistakes, key=lambda mistake: -mistake.loss),
    )


def shares(state: State, found: Review) -> list[Share]:
    """Return each player's luck and loss, side by side. One who holds a team has one share."""
    held: dict[tuple[Side, str], Side] = {}
    for side in state.table.sides:
        for seat in side:
            player = side, state.players[seat].name
            held[player] = (*held.get(player, ()), seat)
    return [
        Share(
            seats, sum(found.luck[seat] for seat in seats), sum(found.loss[seat] for seat in seats)
        )
        for seats in held.values()
    ]


def _line_of_play(timeline: TurnTimeline[State]) -> list[State]:
    # The oldest state of each position wins, so that an early end leaves the chances as they are.
    states = {moment.position: moment.state for moment in timeline.backwards()}
    return [states[position] for position in range(len(states))]


def _outlooks(race: Sequence[State]) -> Iterator[_Outlook]:
    from core.madn.analysis.chances import chances_of

    for start in range(0, len(race), _POSITIONS_AT_ONCE):
        states = race[start : start + _POSITIONS_AT_ONCE]
        rolls = [after_each_face(state) if state.phase == "roll" else [] for state in states]
        branches = list(map(_branches, states, rolls))
        ends = [end for groups in branches for group in groups for end in group]
        answers = iter(chances_of(ends))
        for state, rolled, groups in zip(states, rolls, branches, strict=True):
            yield _outlook(state, rolled, [list(islice(answers, len(group))) for group in groups])


def _branches(state: State, rolled: Sequence[State]) -> list[list[State]]:
    """Return the states that the model has to judge for a position, in the groups it needs."""
    if state.phase == "opening":
        starters = chances_to_start(state.opening)
        return [[state._replace(phase="roll", turn=seat) for seat in starters]]
    if state.phase == "move":
        return [after_each_move(state)]
    return [[state], *(after_each_move(face) or [face] for face in rolled)]


def _outlook(
    state: State, rolled: Sequence[State], groups: Sequence[Sequence[Chances]]
) -> _Outlook:
    first, *faces = groups
    if state.phase == "opening":
        shares = list(chances_to_start(state.opening).values())
        return _Outlook(tuple(fmean(own, shares) for own in zip(*first, strict=True)))
    if state.phase == "move":
        own = [chances[state.turn] for chances in first]
        return _Outlook(first[best_option(state, own)], own)
    return _Outlook(first[0], list(map(_with_best_move, rolled, faces)))


def _with_best_move(rolled: State, outcomes: Sequence[Chances]) -> float:
    """Return the roller's chance after the best move, or after the roll if it has lapsed."""
    own = [chances[rolled.roller] for chances in outcomes]
    return own[best_option(rolled, own) if len(own) > 1 else 0]


def _mistake(at: int, state: State, after: State, options: Sequence[float]) -> Mistake | None:
    if len(options) == 1:
        return None
    played = [outcome.pieces for outcome in after_each_move(state)].index(after.pieces)
    best = best_option(state, options)
    loss = options[best] - options[played]
    if loss < _ROUNDING:
        return None
    return Mistake(at, state.turn, state.moves[played], state.moves[best], loss)


def _turning_points(line: Sequence[State], chances: Sequence[Chances]) -> Iterator[TurningPoint]:
    between_turns = [at for at, state in enumerate(line) if state.phase in ("roll", "over")]
    for before, at in pairwise(between_turns):
        gains = [new - old for old, new in zip(chances[before], chances[at], strict=True)]
        if max(gains) >= SMALLEST_TURN:
            yield TurningPoint(at, gains.index(max(gains)), max(gains))
