"""The die and the prompt can be read by whoever is in turn."""

from math import cos, dist, radians, sin

import pytest

from core.madn.board import CROSS, STAR
from tests.support.playing import begin
from ui_kivy.madn.play.table_mode import FlatTable


def in_turn(ui, board, colour, **options):
    position = {each: [-1, -1, 2, 3] for each in board.colours}
    players = [f"{each}:human" for each in board.colours]
    return begin(ui, players=players, position=position, turn=colour, **options)


def contrast_in(ui, frame, rect):
    """Return the WCAG contrast between the lightest and the darkest pixel."""
    viewport = ui.app.stack.viewport
    left, top = map(int, viewport.to_parent(rect.x, rect.y))
    right, bottom = map(int, viewport.to_parent(rect.right, rect.bottom))
    starts = (
        4 * (y * int(viewport.width) + x) for y in range(bottom, top) for x in range(left, right)
    )
    lights = [
        sum(w * (c / 255) ** 2.2 for w, c in zip((0.2126, 0.7152, 0.0722), rgb, strict=True))
        for rgb in {frame[start : start + 3] for start in starts}
    ]
    return (max(lights) + 0.05) / (min(lights) + 0.05)


@pytest.mark.parametrize("colour", STAR.colours)
def test_the_pips_and_the_words_stand_out_for_each_colour(ui, colour):
    in_turn(ui, STAR, colour, dice="manual")
    ui.press("5")
    ui.wait(1)
    frame, card = bytes(ui.pixels()), ui.front.card
    die = card._die_rect
    words = card.rect.inset(12).cut_right(card.rect.width * 0.45)[0]
    assert card.prompt.face == 5
    assert contrast_in(ui, frame, die.inset(die.width * 0.2)) > 7
    assert contrast_in(ui, frame, words) > 7


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
@pytest.mark.parametrize("board", [CROSS, STAR])
def test_in_table_mode_the_card_faces_outwards_at_the_yard_and_takes_taps(launch, size, board):
    ui = launch(size=size)
    ui.app.settings.table_mode = True
    places = {}
    for colour in board.colours:
        match = in_turn(ui, board, colour, dice="manual")
        card, layout = ui.front.card, ui.front.board.layout
        (x, y), (middle_x, middle_y) = card.rect.centre, layout.rect.centre
        places[colour] = x, y
        angle = radians(FlatTable.filling(ui.app.stack.viewport.area, board).card(colour)[1])
        assert -sin(angle) * (x - middle_x) + cos(angle) * (y - middle_y) > 0
        dx, dy = card.faces[1].centre[0] - x, card.faces[1].centre[1] - y
        ui.tap_at((x + dx * cos(angle) - dy * sin(angle), y + dx * sin(angle) + dy * cos(angle)))
        assert match.state.die == 1
    for colour in board.colours:
        distances = {each: dist(layout.yard(colour), place) for each, place in places.items()}
        assert min(distances, key=distances.get) == colour
