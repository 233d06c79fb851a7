"""The chances in a position of any phase, and what each face or move would make of them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from core.madn.analysis.choice import best_option
from core.madn.analysis.lookahead import after_each_face, after_each_move
from core.madn.analysis.opening import chances_to_start
from core.madn.state import State

Chances = tuple[float, ...]

# Bounds the memory that a very long match takes.
_POSITIONS_AT_ONCE = 64


class Outlook(NamedTuple):
    """A position's chances, and the mover's own after each face of the die or each legal move."""

    chances: Chances
    options: Sequence[float] = ()


def outlooks(race: Sequence[State]) -> Iterator[Outlook]:
    """Yield the outlook of each state. In none of them may a side be home yet."""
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


def _outlook(state: State, rolled: Sequence[State], groups: Sequence[Sequence[Chances]]) -> Outlook:
    first, *faces = groups
    if state.phase == "opening":
        shares = list(chances_to_start(state.opening).values())
        return Outlook(tuple(fmean(own, shares) for own in zip(*first, strict=True)))
    if state.phase == "move":
        own = [chances[state.turn] for chances in first]
        return Outlook(first[best_option(state, own)], own)
    return Outlook(first[0], list(map(_with_best_move, rolled, faces)))


def _with_best_move(rolled: State, outcomes: Sequence[Chances]) -> float:
    """Return the roller's chance after the best move, or after the roll if it has lapsed."""
    own = [chances[rolled.roller] for chances in outcomes]
    return own[best_option(rolled, own) if len(own) > 1 else 0]
