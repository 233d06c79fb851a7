"""Seeded whole matches: every number of players, every mix of rules for moves, and more on top."""

from itertools import product
from random import Random

import pytest

from core.madn.board import YARD, seatings
from core.madn.options import HOUSE_RULES
from core.registry.games import game_named

GAME = game_named("madn")
RULES_OF_PLAY = [rule for rule in HOUSE_RULES if rule not in ("safe_start", "start_in_yard")]
COMBINATIONS = [
    [rule for rule, on in zip(RULES_OF_PLAY, switches, strict=True) if on]
    for switches in product([False, True], repeat=len(RULES_OF_PLAY))
]
MORE_ROLLS_THAN_ANY_MATCH = 200_000


def check_move(before, move, after):
    """Check a move from the squares of the board, apart from how the rules find their moves."""
    table, seat = before.table, before.table.colours.index(move.colour)
    board, house = table.board, table.house
    if seat != before.turn:
        assert table.setup.teams
        assert abs(seat - before.turn) * 2 == len(table.colours)
        assert min(before.pieces[before.turn]) == board.track
    starts = [board.start_square(colour) for colour in table.colours]
    own = before.pieces[seat]

    if move.origin == YARD:
        assert (move.target, before.die) == (0, 6)
    elif move.target < move.origin:
        assert house.backward_capture
        assert move.captured is not None
        assert 0 < move.target == move.origin - before.die
    else:
        assert move.origin + before.die == move.target <= board.last
    if house.no_goal_jump:
        assert not any(max(move.origin, board.track - 1) < p < move.target for p in own)
    assert sorted([*after.pieces[seat], move.origin]) == sorted([*own, move.target])

    square = (starts[seat] + move.target) % board.track if move.target < board.track else None
    if move.target in own:
        assert house.barriers
        assert own.count(move.target) == 1
        assert square not in [None, *starts]
    victims = []
    for rival, positions in enumerate(before.pieces):
        if rival == seat:
            continue
        if square is not None and (there := (square - starts[rival]) % board.track) in positions:
            assert positions.count(there) == 1
            assert there != 0 or not house.safe_start
            assert sorted([*after.pieces[rival], there]) == sorted([*positions, YARD])
            victims.append(table.colours[rival])
        else:
            assert after.pieces[rival] == positions
    assert victims == ([move.captured] if move.captured else [])


def ways_to_play(colours, seed):
    """Return a seeded mix of the options that change the beginning, the start square and sides."""
    chance = Random(seed)
    return {
        "safe_start": chance.random() < 0.5,
        "start_in_yard": chance.random() < 0.5,
        "teams": len(colours) in (4, 6) and chance.random() < 0.6,
        "head_start": {colour: chance.choice([0, 1, 2, 2]) for colour in colours},
        "first": chance.choice([None, *colours]),
    }


def tables():
    """Yield every table. The short form has each mix of rules once as classic and once varied."""
    numbered = product(range(2, 7), enumerate(COMBINATIONS), [False, True])
    for players, (number, rules), varied in numbered:
        name = f"{players}-{'+'.join(rules) or 'plain'}-{'varied' if varied else 'classic'}"
        marks = () if (number + 2 * varied) % 5 == players - 2 else pytest.mark.slow
        yield pytest.param(players, rules, varied, id=name, marks=marks)


@pytest.mark.parametrize(("players", "rules", "varied"), list(tables()))
def test_a_whole_match_keeps_the_invariants_and_ends(players, rules, varied):
    seed = 100 * players + COMBINATIONS.index(rules)
    colours = seatings(players)[seed % len(seatings(players))]
    options = {rule: rule in rules for rule in RULES_OF_PLAY}
    options |= ways_to_play(colours, seed) if varied else {}
    options["players"] = [f"{colour}:random" for colour in colours]
    state = GAME.rules.initial(GAME.rules.start(seed, options))
    bot = GAME.bots["random"]

    while state.phase != "over":
        assert state.rolls < MORE_ROLLS_THAN_ANY_MATCH
        assert state.turn not in state.done
        (event,) = GAME.rules.decide(state, bot(state))
        before, state = state, GAME.rules.evolve(state, event)
        if before.phase == "move":
            check_move(before, event, state)
        else:
            assert state.pieces == before.pieces

    view = GAME.view(state)
    goal = list(range(state.table.board.track, state.table.board.last + 1))
    assert sorted(view["ranking"]) == sorted(colours)
    home = [view["pieces"][colour] == goal for colour in view["ranking"]]
    last_side = 2 if options.get("teams") else 1
    assert all(home[:-last_side])
    assert not all(home[-last_side:])
