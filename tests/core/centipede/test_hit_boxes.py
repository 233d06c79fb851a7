"""How near a shot or an enemy has to come, to the sub-pixel."""

from itertools import product

import pytest

from core.centipede.centipede import segments
from core.centipede.collision import player_is_touched, shot_hits
from core.centipede.field import CELL, HALF_CELL, PIXEL, middle
from core.centipede.state import Flea, Scorpion, Spider
from tests.support.centipede_rules import NEVER, bare, chain, changed, course

X, Y = middle(15), middle(28)
DEPTH = HALF_CELL - 1
CREATURES = {
    "spider": Spider(X, Y, 1, 0, 0, NEVER),
    "flea": Flea(X, Y, 0),
    "scorpion": Scorpion(X, Y, 0),
}


def around(sideways, upright):
    """Yield the points just inside and just outside a box, with whether they are inside."""
    for side, up, wide, tall in product((-1, 1), (-1, 1), (0, 1), (0, 1)):
        yield X + side * (sideways + wide), Y + up * (upright + tall), not (wide or tall)


@pytest.mark.parametrize(("name", "pixels"), [("spider", 7), ("flea", 5), ("scorpion", 7)])
def test_a_shot_hits_a_creature_only_within_its_box(name, pixels):
    state = bare(**{name: CREATURES[name]})
    for x, y, inside in around(pixels * PIXEL, DEPTH):
        assert shot_hits(state.working_copy(), x, y, y) is inside


@pytest.mark.parametrize(
    ("enemy", "pixels"),
    [
        ({"spider": CREATURES["spider"]}, 8),
        ({"flea": CREATURES["flea"]}, 5),
        ({"centipedes": (chain(15, 28),)}, 5),
    ],
    ids=["spider", "flea", "segment"],
)
def test_an_enemy_touches_the_player_only_within_its_box(enemy, pixels):
    for x, y, inside in around(pixels * PIXEL, 5 * PIXEL):
        assert player_is_touched(bare(x=x, y=y, **enemy)) is inside


@pytest.mark.parametrize(("column", "across"), [(28, 1), (1, -1)])
@pytest.mark.parametrize("row", [25, 31])
def test_the_shortcuts_miss_no_segment_of_a_chain_that_turns(column, across, row):
    start = bare(chain(column, row, length=2, across=across), safe_until=NEVER)
    for state in course(start, 32):
        places = segments(state.centipedes[0], state.tick)
        steps = range(-CELL, CELL + 1, 3 * PIXEL)
        for (x, y), dx, dy in product(places, steps, steps):
            near = any(max(abs(x + dx - a), abs(y + dy - b)) <= 5 * PIXEL for a, b in places)
            assert player_is_touched(changed(state, x=x + dx, y=y + dy)) is near
