"""Pictures share the buffer in which they are rendered, which must never show."""

from functools import partial

import pytest

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.picture import Picture

pytestmark = pytest.mark.usefixtures("ui")

RED, BLUE = (1, 0, 0, 1), (0, 0, 1, 1)


def plain(width, height, colour):
    return Picture(width, height, colour, partial(shapes.block, colour=colour))


def pixels(colour, count):
    return bytes(255 * channel for channel in colour) * count


@pytest.mark.parametrize("size", [(8, 8), (9, 1), (1, 1)])
def test_a_picture_is_untouched_by_the_next(size):
    first, second = plain(8, 8, RED), plain(*size, BLUE)
    assert first.texture.pixels == pixels(RED, 64)
    assert second.texture.pixels == pixels(BLUE, size[0] * size[1])


def test_a_picture_can_show_another_that_is_made_meanwhile():
    def draw(rect):
        shapes.block(rect, BLUE)
        plain(4, 2, RED).show((0, 0))

    assert Picture(4, 4, theme.BLACK, draw).texture.pixels == pixels(RED, 8) + pixels(BLUE, 8)
