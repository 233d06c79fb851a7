"""A bear with a bunch of balloons, of which each miss lets one fly."""

from math import cos, pi, sin, tau

from core.hangman.figure import Mood
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point, Rect

COLOURS = tuple(
    theme.rgb(code)
    for code in (
        *("#F2B705", "#DC3B35", "#2F7DE1", "#1FAFB5", "#E96AA8"),
        *("#8A5BD6", "#F08432", "#2E9E5B", "#DC3B35", "#2F7DE1"),
    )
)
"""Of the balloons; the last flies first."""

_FUR, _MUZZLE, _PAWS = theme.rgb("#B5783E"), theme.rgb("#F6DDB0"), theme.rgb("#96602F")
_FACE, _CHEEK, _SCARF = theme.rgb("#33210F"), theme.rgb("#EE917C"), theme.rgb("#DC3B35")
_MEADOW, _HILLS, _SUN = theme.rgb("#70B682"), theme.rgb("#AED0A2"), theme.rgb("#F2C641")

# All in hundredths of the picture's side.
_HAND = (41, 68)
_HELD = (
    *((39, 36), (27, 44), (51, 41), (19, 30), (59, 28)),
    *((31, 21), (46, 19), (17, 15), (60, 13), (38, 10)),
)
_FAR_AWAY = (
    *((74, 36), (93, 38), (84, 32), (72, 22), (94, 25)),
    *((80, 19), (88, 15), (75, 8), (95, 8), (84, 5)),
)
_NEAR, _FAR = 7.6, 2.6
# In radii of its balloon, from the knot.
_STRING = tuple((sin(step) / 7, step / 6) for step in range(8))


def draw_balloons(rect: Rect, flown: float, count: int, mood: Mood) -> None:
    """Draw the picture with so many of its balloons flown, the last perhaps still on its way."""
    radius = min(theme.PANEL_RADIUS, rect.height / 10)
    shapes.rounded_rect(rect, radius, theme.BOARD)
    side = min(rect.width, rect.height)
    pen = _Pen(rect.cut_bottom(side)[0].fit())
    _draw_land(rect, radius, pen)
    gone = [min(1, max(0, flown - (count - 1 - number))) for number in range(count)]
    for (x, y), share in zip(_HELD, gone, strict=False):
        if not share:
            pen.line([(x, y + _NEAR), _HAND], 0.35, theme.INK)
    for number, share in reversed(list(enumerate(gone))):
        (x, y), (far_x, far_y) = _HELD[number], _FAR_AWAY[number]
        eased = sin(share * pi / 2)
        centre = pen.at(x + (far_x - x) * eased, y + (far_y - y) * eased)
        size = (_NEAR + (_FAR - _NEAR) * eased) * pen.unit
        draw_balloon(centre, size, COLOURS[number], theme.INK if share else None)
    _draw_bear(pen, mood)


def draw_balloon(
    centre: Point, radius: float, colour: theme.Rgba, string: theme.Rgba | None = None
) -> None:
    """Draw one balloon, with a loose string below it if that is given a colour."""
    x, y = centre
    knot = y + 1.15 * radius
    if string:
        shapes.lines((_STRING,), (x, knot), radius, max(0.8, radius / 11), string)
    shapes.polygon(
        [
            (x, knot - radius / 10),
            (x + radius / 6, knot + radius / 5),
            (x - radius / 6, knot + radius / 5),
        ],
        colour,
    )
    shapes.ball(centre, radius, colour, (-radius / 4, -radius / 4), 0.12, 1.16)
    gleam = tuple(shapes.arc((0, -radius / 8), radius * 0.7, 1.1 * pi, 1.35 * pi))
    shapes.lines((gleam,), centre, 1, radius / 7, theme.mix(colour, theme.WHITE, 0.6))


class _Pen:
    """Draws in hundredths of a square."""

    def __init__(self, square: Rect) -> None:
        self._square = square
        self.unit = square.width / 100

    def at(self, x: float, y: float) -> Point:
        return self._square.x + x * self.unit, self._square.y + y * self.unit

    def oval(
        self, x: float, y: float, radius: float, colour: theme.Rgba, squash: float = 1
    ) -> None:
        shapes.disc(self.at(x, y), radius * self.unit, colour, squash)

    def line(self, points: list[Point], width: float, colour: theme.Rgba) -> None:
        shapes.line([self.at(*point) for point in points], width * self.unit, colour)


def _draw_land(rect: Rect, radius: float, pen: _Pen) -> None:
    pen.oval(9, 58, 4, _SUN)
    for angle in (step * tau / 10 for step in range(10)):
        ray = [(9 + reach * cos(angle), 58 + reach * sin(angle)) for reach in (5.5, 7)]
        pen.line(ray, 0.8, _SUN)
    for x, y, size in ((81, 54, 3.2), (86, 52, 4.6), (91, 54, 3.2)):
        pen.oval(x, y, size, theme.PAPER)
    pen.line([(81, 55.6), (91, 55.6)], 3.2, theme.PAPER)
    for level, phase, colour in ((77, 0.5, _HILLS), (85, 3.6, _MEADOW)):
        edge = [
            (rect.x + rect.width * step / 32, pen.at(0, level + 2.5 * sin(step / 6 + phase))[1])
            for step in range(33)
        ]
        shapes.area(edge, rect.bottom - radius, colour)
    shapes.rounded_rect(rect.cut_bottom(2 * radius)[0], radius, _MEADOW)
    for x, y, colour in ((12, 92, theme.PAPER), (27, 95, COLOURS[4]), (88, 93, theme.PAPER)):
        for angle in (step * tau / 5 for step in range(5)):
            pen.oval(x + 1.5 * sin(angle), y - 1.5 * cos(angle), 1.1, colour)
        pen.oval(x, y, 0.9, _SUN)


def _draw_bear(pen: _Pen, mood: Mood) -> None:
    pen.oval(60, 95.5, 14, theme.mix(_MEADOW, theme.BLACK, 0.12), 0.14)
    holding = (46, 84) if mood == "lost" else _HAND
    waving = {"playing": (76, 75), "won": (78, 63), "lost": (74, 84)}[mood]
    for shoulder, hand in (((54, 77), holding), ((66, 77), waving)):
        pen.line([shoulder, hand], 4.6, _FUR)
        pen.oval(*hand, 3.1, _FUR)
    pen.oval(60, 83, 9.5, _FUR, 1.15)
    pen.oval(60, 85, 6, _MUZZLE, 1.1)
    pen.line([(54, 73.5), (66, 73.5)], 3.6, _SCARF)
    pen.line([(64.5, 74), (65.5, 79.5)], 3.2, _SCARF)
    for side in (-1, 1):
        pen.oval(60 + 6 * side, 93, 4.8, _PAWS, 0.65)
        pen.oval(60 + 8 * side, 55.5, 3.9, _FUR)
        pen.oval(60 + 8 * side, 55.5, 2.1, _MUZZLE)
    pen.oval(60, 63, 11, _FUR, 0.88)
    pen.oval(60, 66.6, 5, _MUZZLE, 0.82)
    pen.oval(60, 64.6, 1.7, _FACE, 0.7)
    for side in (-1, 1):
        pen.oval(60 + 4.3 * side, 61, 1.3, _FACE)
        pen.oval(59.6 + 4.3 * side, 60.6, 0.45, theme.WHITE)
        pen.oval(60 + 7.6 * side, 65.3, 1.8, _CHEEK, 0.75)
    if mood == "won":
        shapes.polygon(shapes.arc(pen.at(60, 67), 2.7 * pen.unit, 0, pi), _FACE)
        pen.oval(60, 68.7, 1.3, _CHEEK, 0.65)
    elif mood == "lost":
        pen.oval(60, 68.2, 1.1, _FACE)
    else:
        pen.line(shapes.arc((60, 66), 2.6, 0.2 * pi, 0.8 * pi), 0.7, _FACE)
