"""The ship, its shots, and the commands that steer it."""

from itertools import pairwise

import pytest

from core.centipede.field import PIXEL, middle
from core.centipede.inputs import parse
from core.support.errors import Refused
from tests.support.centipede_rules import GAME, after, bare, course, mushrooms, opening


@pytest.mark.parametrize(("command", "speed"), [("keys left", 3), ("aim 0 252", 8)])
def test_top_speed(command, speed):
    states = course(bare(), 14, command)
    assert max(a.x - b.x for a, b in pairwise(states)) == speed * PIXEL


@pytest.mark.parametrize("command", ["keys left", "keys right", "keys up", "aim 100 230"])
def test_input_moves_the_ship_on_the_next_tick(command):
    assert GAME.view(after(bare(), 1, command))["player"] != GAME.view(bare())["player"]


def test_keys_start_slowly_again_after_the_pointer_has_steered():
    state = after(after(bare(), 20, "keys left"), 30, "aim 124 252")
    assert after(state, 1, "keys left").x == state.x - PIXEL


def test_the_ship_comes_to_rest_on_the_pixel_aimed_at():
    assert GAME.view(after(bare(), 30, "aim 37 219"))["player"] == [37, 219]


@pytest.mark.parametrize(
    ("cell", "commands", "end"),
    [
        ((12, 28), ("keys left", "aim 0 228"), [107, 228]),
        ((18, 28), ("keys right", "aim 239 228"), [140, 228]),
        ((15, 26), ("keys up", "aim 124 0"), [124, 219]),
        ((15, 30), ("keys down", "aim 124 255"), [124, 236]),
    ],
)
def test_a_mushroom_blocks_the_ship(cell, commands, end):
    state = bare(y=middle(28), mushrooms=mushrooms(cell))
    assert [GAME.view(after(state, 60, command))["player"] for command in commands] == [end, end]


@pytest.mark.parametrize(("aside", "passes"), [(-7, False), (-8, True), (6, False), (7, True)])
def test_either_wing_catches_on_a_mushroom(aside, passes):
    state = bare(x=middle(15) + aside * PIXEL, mushrooms=mushrooms((15, 29)))
    assert (after(state, 60, "keys up").y < middle(29)) is passes


def test_a_mushroom_that_grows_on_the_ship_does_not_trap_it():
    state = bare(y=middle(28), mushrooms=mushrooms((15, 28)))
    assert GAME.view(after(state, 60, "keys left"))["player"] == [4, 228]


def test_a_shot_rises_seven_pixels_a_tick():
    shots = [GAME.view(state)["shots"] for state in course(bare(), 3, "keys fire")]
    assert shots == [[[124, 245]], [[124, 238]], [[124, 231]]]


@pytest.mark.parametrize(("difficulty", "shots"), [("easy", 4), ("normal", 3), ("hard", 1)])
def test_holding_fire_repeats_and_only_hard_has_a_single_shot(difficulty, shots):
    states = course(bare(difficulty=difficulty), 200, "keys fire")
    assert max(len(state.shots) for state in states) == shots
    assert states[-1].shots_fired > shots


def test_held_fire_shoots_every_ten_ticks_on_normal():
    fired = [state.shots_fired for state in course(bare(), 21, "keys fire")]
    assert fired == [1] * 10 + [2] * 10 + [3]


def test_a_mushroom_takes_four_hits_and_shows_each():
    states = course(bare(mushrooms=mushrooms((15, 25))), 60, "keys fire")
    seen = dict.fromkeys(tuple(m[2] for m in GAME.view(state)["mushrooms"]) for state in states)
    assert list(seen) == [(4,), (3,), (2,), (1,), ()]


def test_the_choices_are_the_32_sets_of_keys():
    assert len({frozenset(choice.split()) for choice in GAME.rules.choices(opening())}) == 32


def test_opposite_keys_cancel():
    assert parse("keys left right up fire") == parse("keys fire up")
    assert parse("keys up down") == parse("keys")


@pytest.mark.parametrize(
    "command", ["left", "keys jump", "aim", "aim 1", "aim 1.5 2", "aim 1 2 up", "aim nan 2"]
)
def test_a_malformed_command_is_refused(command):
    with pytest.raises(Refused, match="is not a command"):
        parse(command)
