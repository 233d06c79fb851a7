"""The plainest thing that one move achieves and another does not.

The model only says which move is better. A merit is a fact about the two positions, not its motive.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from core.madn.advice.reach import Attack, can_enter_goal, dangers, threats
from core.madn.analysis.lookahead import after_command
from core.madn.state import Move, State


class Kind(IntEnum):
    """The kinds of merit, the most telling first."""

    CAPTURES = auto()
    CAPTURES_LEADER = auto()
    HITS_PARTNER = auto()
    SPARES_PARTNER = auto()
    ENTERS_GOAL = auto()
    ESCAPES = auto()
    AVOIDS = auto()
    BUILDS_BARRIER = auto()
    KEEPS_BARRIER = auto()
    MAKES_ROOM = auto()
    NEARS_GOAL = auto()
    CLOSES_IN = auto()
    KEEPS_AIM = auto()
    LEADS = auto()
    LEAVES_LEADER_SAFE = auto()
    CATCHES_UP = auto()
    GOES_FORWARD = auto()
    GOES_BACK = auto()


class Merit(NamedTuple):
    """A kind of merit, with the capture that it makes, prevents or prepares, if any."""

    kind: Kind
    attack: Attack | None = None


class _Scene(NamedTuple):
    """The mover's positions that rivals can reach, that reach a rival, and that reach the goal."""

    dangers: dict[int, Attack]
    threats: dict[int, Attack]
    at_the_goal: set[int]

    @classmethod
    def of(cls, state: State, seat: int) -> "_Scene":
        where, own = (state.table, state.pieces, seat), state.pieces[seat]
        at_the_goal = {position for position in own if can_enter_goal(*where, position)}
        return cls(dangers(*where), threats(*where), at_the_goal)


def merit_of(state: State, move: Move, others: Sequence[Move]) -> Merit:
    """Return the most telling merit that a legal move has over one of some other legal moves."""
    seat = state.moves_for

    def after(one: Move) -> _Scene:
        return _Scene.of(after_command(state, one.command), seat)

    now, then = _Scene.of(state, seat), after(move)
    merits = [Merit(_by_order(move, others, state.table.board.track, then))]
    for other in others:
        merits += _by_captures(state, move, other)
        merits += _by_places(state, move, other)
        if move.origin != other.origin:
            merits += _by_reach(move, other, now, then, after(other))
    return min(merits, key=lambda merit: merit.kind)


def _by_captures(state: State, move: Move, other: Move) -> Iterator[Merit]:
    table, seat = state.table, state.moves_for
    partner = table.partners[seat]
    if move.victim == partner and other.victim != partner:
        yield Merit(Kind.HITS_PARTNER)
    elif other.victim == partner and move.victim != partner:
        yield Merit(Kind.SPARES_PARTNER)
    if move.victim is None or move.victim == partner:
        return
    shift, track = dict(table.others[seat])[move.victim], table.board.track
    if move.victim != other.victim:
        yield Merit(Kind.CAPTURES, Attack(move.victim, move))
    elif (move.target + shift) % track > (other.target + shift) % track:
        yield Merit(Kind.CAPTURES_LEADER, Attack(move.victim, move))


def _by_places(state: State, move: Move, other: Move) -> Iterator[Merit]:
    own, track = state.pieces[state.moves_for], state.table.board.track
    if move.origin < track <= move.target and not other.origin < track <= other.target:
        yield Merit(Kind.ENTERS_GOAL)
    if move.origin >= track and move.origin > other.origin:
        yield Merit(Kind.MAKES_ROOM)
    if move.target in own and other.target not in own:
        yield Merit(Kind.BUILDS_BARRIER)
    if own.count(other.origin) > 1 and own.count(move.origin) == 1:
        yield Merit(Kind.KEEPS_BARRIER)


def _by_order(move: Move, others: Sequence[Move], track: int, then: _Scene) -> Kind:
    """Return what can be said of any move, by its direction or its place among the pieces."""
    if move.target < move.origin:
        return Kind.GOES_BACK
    if ahead := [other.origin for other in others if move.origin < other.origin < track]:
        is_safe = then.dangers.keys().isdisjoint(ahead)
        return Kind.LEAVES_LEADER_SAFE if is_safe else Kind.CATCHES_UP
    if any(other.origin < move.origin for other in others):
        return Kind.LEADS
    same_piece = any(other.origin == move.origin for other in others)
    return Kind.GOES_FORWARD if same_piece else Kind.CATCHES_UP


def _by_reach(
    move: Move, other: Move, now: _Scene, then: _Scene, instead: _Scene
) -> Iterator[Merit]:
    if move.target not in then.dangers and move.origin in now.dangers.keys() & instead.dangers:
        yield Merit(Kind.ESCAPES, now.dangers[move.origin])
    if other.target in instead.dangers and other.origin not in then.dangers:
        yield Merit(Kind.AVOIDS, instead.dangers[other.target])
    if move.target in then.at_the_goal and move.origin not in now.at_the_goal | instead.at_the_goal:
        yield Merit(Kind.NEARS_GOAL)
    if move.target in then.threats and move.origin not in now.threats | instead.threats:
        yield Merit(Kind.CLOSES_IN, then.threats[move.target])
    if other.origin in then.threats and other.target not in instead.threats:
        yield Merit(Kind.KEEPS_AIM, then.threats[other.origin])
