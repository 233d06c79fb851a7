"""Hops, flights and their sounds."""

from tests.support.playing import begin, pieces, roll, settle, square
from ui_kivy.madn.board import sounds
from ui_kivy.madn.board.journeys import journey
from ui_kivy.madn.play.director import Activity


def test_a_piece_hops_square_by_square_and_its_victim_flies_home(ui):
    match = begin(ui, [-1, -1, 5, 12], red=[-1, -1, -1, 28])
    roll(ui, 3)
    board = ui.front.board
    before = board.position
    ui.tap_at(square(ui, 5))
    legs = journey(board.layout, before, match.state.pieces_by_colour)
    hops = [square(ui, position) for position in (6, 7, 8)]
    assert [leg.target for leg in legs] == [*hops, board.layout.point("red", -1, 3)]
    ui.wait(3)
    moving = [sounds.HOP, sounds.HOP, sounds.CAPTURE, sounds.HOP]
    assert ui.heard == [sounds.DIE, *moving, sounds.YOUR_TURN]


def test_a_roll_that_lapses_stays_in_view_at_the_fastest_pace(ui):
    ui.app.settings.pace = "fast"
    begin(ui, [39, 41, 42, 43])
    ui.press("3")
    ui.wait_until(lambda: ui.front.director.activity is Activity.LAPSING)
    ui.wait(0.5)
    assert ui.front.card.prompt[:5] == ("yellow", "Oma's turn", "No move is possible.", "", 3)


def test_resizing_in_mid_animation_loses_nothing_and_repeats_nothing(ui):
    match = begin(ui, [-1, -1, 5, 22], players=["yellow:human", "red:human"])
    roll(ui, 5)
    ui.tap_at(square(ui, 5))
    for size in ((800, 1280), (800, 480)):
        ui.wait(0.1)
        ui.resize(*size)
    settle(ui)
    assert ui.front.board.position["yellow"] == pieces(match) == [-1, -1, 10, 22]
    roll(ui, 1)
    assert match.length == 3
