"""The gallows, and the figure that grows on it stroke by stroke."""

from math import pi, tau
from typing import Literal

from kivy.clock import Clock

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.widgets.element import Element

Mood = Literal["playing", "won", "lost"]

_WOOD = theme.rgb("#8A6238")
_ROPE = theme.rgb("#BA9C66")
_SECONDS_PER_STROKE = 0.4

# All in hundredths of the picture's side.
_GALLOWS = ([(18, 90), (68, 90)], [(29, 90), (29, 10), (68, 10)], [(29, 26), (45, 10)])
_HEAD_RADIUS = 7.5
_HANGING_HEAD = (68, 31)
_Limbs = tuple[list[Point], ...]
_LIMBS: _Limbs = (
    [(0, 7.5), (0, 29)],
    [(0, 12), (-10, 23)],
    [(0, 12), (10, 23)],
    [(0, 29), (-9, 44)],
    [(0, 29), (9, 44)],
)
_ALL_STROKES = 1 + len(_LIMBS)
_FREE_HEAD = (68, 43.5)
_CHEERING_LIMBS: _Limbs = (_LIMBS[0], [(0, 14), (-12, 4)], [(0, 14), (12, 4)], *_LIMBS[3:])


def draw_figure(rect: Rect, strokes: float, mood: Mood = "playing") -> None:
    """Draw the gallows with this many strokes, the last perhaps in part; a winner stands free."""
    shapes.rounded_rect(rect, min(theme.PANEL_RADIUS, rect.height / 10), theme.BOARD)
    square = rect.fit()
    unit = square.width / 100

    def at(x: float, y: float) -> Point:
        return square.x + x * unit, square.y + y * unit

    head_x, head_y = _FREE_HEAD if mood == "won" else _HANGING_HEAD
    shapes.line([at(68, 10), at(68, 23.5)], 1.2 * unit, _ROPE)
    for beam in _GALLOWS:
        shapes.line([at(*point) for point in beam], 2.7 * unit, _WOOD)
    if mood == "won":
        strokes = _ALL_STROKES
    for number, limb in enumerate(_CHEERING_LIMBS if mood == "won" else _LIMBS, 1):
        if strokes > number:
            (x0, y0), (x1, y1) = limb
            share = min(1, strokes - number)
            end = at(head_x + x0 + (x1 - x0) * share, head_y + y0 + (y1 - y0) * share)
            shapes.line([at(head_x + x0, head_y + y0), end], 1.5 * unit, theme.BACKGROUND)
    if strokes > 0:
        _draw_head(at(head_x, head_y), unit, strokes, mood)


def _draw_head(centre: Point, unit: float, strokes: float, mood: Mood) -> None:
    radius = _HEAD_RADIUS * unit
    if strokes < 1:
        shapes.line(
            shapes.arc(centre, radius, -pi / 2, strokes * tau - pi / 2),
            1.4 * unit,
            theme.BACKGROUND,
        )
        return
    shapes.disc(centre, radius, theme.PAPER)
    shapes.ring(centre, radius, 1.4 * unit, theme.BACKGROUND)
    x, y = centre
    for side in (-1, 1):
        eye_x, eye_y = x + side * 2.6 * unit, y - 1.5 * unit
        if mood == "lost" and strokes >= _ALL_STROKES:
            for slant in (-1, 1):
                cross = [(eye_x - unit, eye_y - slant * unit), (eye_x + unit, eye_y + slant * unit)]
                shapes.line(cross, 0.7 * unit, theme.BACKGROUND)
        else:
            shapes.disc((eye_x, eye_y), 0.9 * unit, theme.BACKGROUND)
    # The smile fades with every miss.
    smile = 1.8 if mood == "won" else 1.2 - 0.5 * strokes
    mouth = [
        (x + step * unit, y + (3.2 + smile * (0.5 - step * step / 9)) * unit)
        for step in range(-3, 4)
    ]
    shapes.line(mouth, 0.8 * unit, theme.BACKGROUND)


class Figure(Element):
    """Shows the misses, a stroke for each, and animates a new stroke.

    Attributes:
        strokes: How much is drawn at the moment.
    """

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect)
        self.strokes = 0.0
        self._wrong = 0
        self._mood: Mood = "playing"

    def show(self, wrong: int, mood: Mood, animated: bool) -> None:
        """Show this many misses, the new ones growing if asked."""
        self._wrong, self._mood = wrong, mood
        self.stop()
        if animated and wrong > self.strokes:
            Clock.schedule_interval(self._grow, 0)
        else:
            self.strokes = wrong
        self.redraw()

    def pass_time(self, seconds: float) -> bool:
        """Let a stroke grow without the clock; return whether it is still growing."""
        self._grow(seconds)
        return self.strokes < self._wrong

    def stop(self) -> None:
        """Stop the stroke that is growing."""
        Clock.unschedule(self._grow)

    def draw(self) -> None:
        """Draw the figure as far as it has come."""
        draw_figure(self.rect, self.strokes, self._mood)

    def _grow(self, seconds: float) -> None:
        self.strokes = min(self._wrong, self.strokes + seconds / _SECONDS_PER_STROKE)
        self.redraw()
        if self.strokes == self._wrong:
            self.stop()
