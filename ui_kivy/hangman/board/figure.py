"""The picture of the misses: a figure that grows on the gallows, or else balloons."""

from math import ceil, pi, tau
from typing import TYPE_CHECKING

from kivy.clock import Clock

from core.hangman.figure import USUAL_MISSES, Mood
from ui_kivy.hangman.board.balloons import draw_balloons
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.widgets.element import Element

if TYPE_CHECKING:
    from core.hangman.public_view import PublicView

_WOOD = theme.rgb("#8A6238")
_ROPE = theme.rgb("#BA9C66")
_UNBUILT = theme.mix(theme.BOARD, _WOOD, 0.14)
_SECONDS_PER_STROKE = 0.4
_SECONDS_PER_BALLOON = 0.9

# All in hundredths of the picture's side.
_GALLOWS: tuple[list[Point], ...] = (
    [(18, 90), (68, 90)],
    [(29, 90), (29, 10), (68, 10)],
    [(29, 26), (45, 10)],
)
_NOOSE: list[Point] = [(68, 10), (68, 23.5)]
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


def mood_of(view: "PublicView") -> Mood:
    """Return whether a match is still on, won or lost."""
    return "playing" if view.word is None else "won" if view.won else "lost"


def draw_figure(
    rect: Rect,
    wrong: float,
    mood: Mood = "playing",
    misses: int = USUAL_MISSES,
    balloons: bool = False,
) -> None:
    """Draw the picture of so many wrong guesses, the last perhaps in part."""
    if balloons:
        draw_balloons(rect, wrong, misses, mood)
    else:
        _draw_gallows(rect, wrong - (misses - _ALL_STROKES), mood)


def _draw_gallows(rect: Rect, strokes: float, mood: Mood) -> None:
    """Draw the figure's strokes; below 0, parts of the gallows are missing. A winner is free."""
    shapes.rounded_rect(rect, min(theme.PANEL_RADIUS, rect.height / 10), theme.BOARD)
    square = rect.fit()
    unit = square.width / 100

    def at(x: float, y: float) -> Point:
        return square.x + x * unit, square.y + y * unit

    head_x, head_y = _FREE_HEAD if mood == "won" else _HANGING_HEAD
    parts = [*((beam, 2.7, _WOOD) for beam in _GALLOWS), (_NOOSE, 1.2, _ROPE)]
    for later, (points, width, colour) in enumerate(reversed(parts)):
        built = theme.mix(_UNBUILT, colour, min(1, max(0, strokes + later + 1)))
        shapes.line([at(*point) for point in points], width * unit, built)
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
    """Shows the misses, a stroke or a balloon for each, and animates a new one.

    Attributes:
        strokes: How much is drawn at the moment.
    """

    def __init__(self, rect: Rect, view: "PublicView") -> None:
        super().__init__(rect)
        self.strokes = float(view.wrong)
        self._view = view

    def show(self, view: "PublicView", animated: bool) -> None:
        """Show a view's misses, the new ones growing if asked."""
        self._view = view
        self.stop()
        if animated and view.wrong > self.strokes:
            Clock.schedule_interval(self._grow, 0)
        else:
            self.strokes = view.wrong
        self.redraw()

    def pass_time(self, seconds: float) -> bool:
        """Let a stroke grow without the clock; return whether it is still growing."""
        self._grow(seconds)
        return self.strokes < self._view.wrong

    def stop(self) -> None:
        """Stop the stroke that is growing."""
        Clock.unschedule(self._grow)

    def draw(self) -> None:
        """Draw the figure as far as it has come."""
        view = self._view
        draw_figure(self.rect, self.strokes, mood_of(view), view.misses, view.balloons)

    def _grow(self, seconds: float) -> None:
        pace = _SECONDS_PER_BALLOON if self._view.balloons else _SECONDS_PER_STROKE
        # Misses in quick succession must not leave the picture behind.
        waiting = max(1, ceil(self._view.wrong - self.strokes))
        self.strokes = min(self._view.wrong, self.strokes + waiting * seconds / pace)
        self.redraw()
        if self.strokes == self._view.wrong:
            self.stop()
