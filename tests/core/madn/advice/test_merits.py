"""Every kind of merit is borne out by the rules, over the choices of many played matches.

The checks do not ask ``reach``: they give a seat the die, and play each face and move out.
"""

from collections import defaultdict
from itertools import permutations

import pytest

from core.madn.advice.merits import Kind, merit_of
from core.madn.advice.wording import why_good
from core.madn.analysis.lookahead import after_command, after_each_face
from core.madn.board import seatings
from core.madn.game import MADN
from tests.support.madn import B, start

TABLES = [
    (2, {}),
    (4, {}),
    (6, {"head_start": 1}),
    (3, {"barriers": True, "no_goal_jump": False}),
    (4, {"backward_capture": True, "safe_start": True}),
    (4, {"teams": True, "head_start": 1}),
    (2, {"must_capture": True, "backward_capture": True, "barriers": True}),
]


def choices(every):
    """Yield the choices at one roll in ``every``, and all that offer a rare capture."""
    for seed, (players, options) in enumerate(TABLES):
        seats = [f"{colour}:random" for colour in seatings(players)[0]]
        state = start(seed=seed, players=seats, **options).state
        while state.phase != "over" and state.rolls < 400:
            victims = [move.victim for move in state.moves if move.victim is not None]
            is_rare = len(victims) > 1 or state.table.partners[state.moves_for] in victims
            if is_rare or state.rolls % every == 0:
                yield state
            state = after_command(state, MADN.bots["random"](state))


@pytest.fixture(
    scope="module", params=[(7, 25), pytest.param((1, 120), marks=pytest.mark.slow)], ids=str
)
def cases(request):
    """For each kind: the state, the move, the move that it is held against, and the attack."""
    every, per_kind = request.param
    found = defaultdict(list)
    for state in choices(every):
        for move, other in permutations(state.moves, 2):
            kind, attack = merit_of(state, move, [other])
            found[kind].append((state, move, other, attack))
    return {kind: some[:: len(some) // per_kind + 1] for kind, some in found.items()}


def after(state, move):
    return after_command(state, move.command)


def rolls(state, seat):
    """Yield each face with each move that it allows a seat's pieces, and the state after it."""
    if state.is_home(seat):
        return
    for face, rolled in enumerate(after_each_face(state._replace(turn=seat, phase="roll")), 1):
        for move in rolled.moves:
            yield face, move, after(rolled, move)


def hunters(state, seat, position):
    """Return each rival and face that sends the piece at a seat's position to the yard."""
    return {
        (rival, face)
        for rival in set(range(len(state.pieces))) - set(state.table.side_of(seat))
        for face, _move, then in rolls(state, rival)
        if position not in then.pieces[seat]
    }


def prey(state, seat, position):
    """Return each rival and face with which the piece at a seat's position captures forwards."""
    return {
        (rival, face)
        for face, move, then in rolls(state, seat)
        for rival in set(range(len(state.pieces))) - set(state.table.side_of(seat))
        if move.origin == position < move.target and then.pieces[rival] != state.pieces[rival]
    }


def enters(state, seat, position):
    moves = (move for _face, move, _then in rolls(state, seat) if move.origin == position)
    return any(home(state, move.target) > home(state, move.origin) for move in moves)


def home(state, position):
    return position >= state.table.board.track


def lost(state, move, seat):
    """Return the way that a move costs another seat."""
    return sum(state.pieces[seat]) - sum(after(state, move).pieces[seat])


def face_of(attack):
    return attack.rival, 6 if attack.move.origin == B else attack.squares


def borne_out(kind, state, move, other, attack):  # noqa: C901
    seat = state.moves_for
    partner, then, instead = state.table.partners[seat], after(state, move), after(state, other)
    own, own_instead = then.pieces[seat], instead.pieces[seat]
    match kind:
        case Kind.CAPTURES:
            spared = not lost(state, other, attack.rival)
            return attack.rival != partner and lost(state, move, attack.rival) and spared
        case Kind.CAPTURES_LEADER:
            return lost(state, move, attack.rival) > lost(state, other, attack.rival) > 0
        case Kind.HITS_PARTNER:
            return partner != seat and lost(state, move, partner) > 0 == lost(state, other, partner)
        case Kind.SPARES_PARTNER:
            return partner != seat and lost(state, other, partner) > 0 == lost(state, move, partner)
        case Kind.ENTERS_GOAL:
            return sum(home(state, at) for at in own) > sum(home(state, at) for at in own_instead)
        case Kind.ESCAPES:
            hunted = face_of(attack) in hunters(state, seat, move.origin)
            still = hunters(instead, seat, move.origin)
            return hunted and still and not hunters(then, seat, move.target)
        case Kind.AVOIDS:
            hunted = face_of(attack) in hunters(instead, seat, other.target)
            return hunted and other.origin in own and not hunters(then, seat, other.origin)
        case Kind.BUILDS_BARRIER:
            return own.count(move.target) == 2 > own_instead.count(move.target)
        case Kind.KEEPS_BARRIER:
            return own.count(other.origin) == 2 > own_instead.count(other.origin)
        case Kind.MAKES_ROOM:
            return home(state, move.origin) and move.origin in set(own_instead) - set(own)
        case Kind.NEARS_GOAL:
            return enters(then, seat, move.target) and not enters(state, seat, move.origin)
        case Kind.CLOSES_IN:
            aims = face_of(attack) in prey(then, seat, move.target)
            return aims and not prey(state, seat, move.origin)
        case Kind.KEEPS_AIM:
            aims = face_of(attack) in prey(then, seat, other.origin)
            return aims and not prey(instead, seat, other.target)
        case Kind.LEADS:
            return move.origin > other.origin and not home(state, move.target - state.die)
        case Kind.LEAVES_LEADER_SAFE:
            return move.origin < other.origin and not hunters(then, seat, other.origin)
        case Kind.CATCHES_UP:
            return move.origin < other.origin and move.origin < move.target
        case Kind.GOES_FORWARD:
            return sum(own) > sum(state.pieces[seat]) > sum(own_instead)
        case Kind.GOES_BACK:
            return sum(own) < sum(state.pieces[seat]) and lost(state, move, move.victim)


@pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.name)
def test_the_rules_bear_a_merit_out_and_it_has_words(cases, kind):
    assert cases[kind]
    for state, move, other, attack in cases[kind]:
        assert borne_out(kind, state, move, other, attack), (state.pieces, move, other)
        assert why_good(state, move, [other])


def test_against_several_moves_the_merit_is_one_that_holds_against_one_of_them(cases):
    wide = [(s, move) for some in cases.values() for s, move, *_ in some[:20] if s.moves[2:]]
    assert len(wide) > 50
    for state, move in wide:
        others = [other for other in state.moves if other != move]
        kind, attack = merit_of(state, move, others)
        assert any(borne_out(kind, state, move, other, attack) for other in others)
