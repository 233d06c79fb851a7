"""Where the squares of the two boards lie."""

from itertools import combinations, pairwise
from math import dist

import pytest

from core.madn.board import CROSS, STAR, YARD
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.toolkit.drawing.rect import Rect

ROOM = Rect(30, 50, 600, 600)
pytestmark = pytest.mark.parametrize(
    "layout", [Layout(CROSS, ROOM), Layout(STAR, ROOM), Layout(STAR, ROOM, upright=True)]
)


def test_each_step_from_start_to_goal_leads_to_a_neighbouring_square(layout):
    for colour in layout.board.colours:
        way = [layout.point(colour, position) for position in range(layout.board.last + 1)]
        assert all(0.9 < dist(*step) / layout.square < 1.2 for step in pairwise(way))


def test_all_colours_share_one_track(layout):
    board = layout.board
    for colour in board.colours:
        for position in range(board.track):
            shared = (position + board.start_square(colour)) % board.track
            assert dist(layout.point(colour, position), layout.point("yellow", shared)) < 1e-6


def test_squares_keep_apart_and_on_the_board(layout):
    board = layout.board
    points = [layout.point("yellow", position) for position in range(board.track)]
    for colour in board.colours:
        points += [layout.point(colour, board.track + step) for step in range(4)]
        points += [layout.point(colour, YARD, slot) for slot in range(4)]
    assert min(dist(*pair) for pair in combinations(points, 2)) > 0.8 * layout.square
    assert all(map(ROOM.inset(layout.square / 2).contains, points))
