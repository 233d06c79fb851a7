"""The figure and the word can be drawn from a state alone."""

from itertools import product

import pytest

from core.registry.games import game_named
from tests.support.board import PLACE, drawn, is_like
from ui_kivy.hangman.board.stage import ReplayStage
from ui_kivy.toolkit import theme


def amount_of(colour, colour_at):
    points = product(range(2, int(PLACE.width), 4), range(2, int(PLACE.height), 4))
    return sum(is_like(colour_at(point), colour) for point in points)


@pytest.mark.parametrize(("guess", "hit"), [("e", True), ("x", False)])
def test_a_hit_or_a_miss_is_drawn_without_the_application(guess, hit):
    game = game_named("hangman")
    state = game.rules.initial(game.rules.start(1, {"word": "Zebra"}))._replace(guessed=guess)
    colour_at = drawn(lambda: ReplayStage(PLACE, state))
    # A letter that is found gets a bright line, and a miss a red dot.
    assert bool(amount_of(theme.ACCENT, colour_at)) is hit
    assert bool(amount_of(theme.PLAYER_COLOURS["red"], colour_at)) is not hit
