"""The thirty letters on screen."""

from collections.abc import Callable
from functools import partial

from core.hangman.letters import capital
from core.hangman.public_view import PublicView
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button

_HIT = theme.rgb("#24603F")


class LetterKey(Button):
    """A key that shows whether its letter has been tried, by more than colour.

    Attributes:
        hit: None until the letter is tried.
    """

    def __init__(self, rect: Rect, letter: str, on_guess: Callable[[str], None]) -> None:
        super().__init__(
            rect, Action(f"letter {letter}", capital(letter), partial(on_guess, letter))
        )
        self.letter = letter
        self.hit: bool | None = None

    def mark(self, hit: bool | None) -> None:
        """Show the letter as a hit, as a miss, or with None as untried."""
        if hit != self.hit:
            self.hit = hit
            self.redraw()

    def draw(self) -> None:
        """Draw the letter with its mark."""
        draw_key(self.rect, self.action.label, self.hit, self.pressed)


def draw_key(rect: Rect, label: str, hit: bool | None, pressed: bool = False) -> None:
    """Draw a letter as untried, as a hit, or struck out."""
    radius = min(theme.RADIUS, rect.height / 4)
    size = min(30, rect.height * 0.6)
    if hit is False:
        shapes.frame(rect, radius, 1.5, theme.RAISED)
        text.write(label, rect, theme.Style(size, theme.MUTED, bold=True), "centre")
        slash = Rect.around(rect.centre, size * 1.15, size * 1.1)
        shapes.line(
            [(slash.x, slash.bottom), (slash.right, slash.y)],
            size / 11,
            theme.PLAYER_COLOURS["red"],
        )
        return
    fill = _HIT if hit else theme.RAISED
    shapes.rounded_rect(rect, radius, theme.mix(fill, theme.WHITE, 0.16 * pressed))
    text.write(label, rect, theme.Style(size, bold=True), "centre")
    if hit and rect.height >= theme.ICON_BUTTON:
        icon("check", (rect.right - 14, rect.y + 14), 5.5, theme.GOOD)


def draw_tried(rect: Rect, view: PublicView) -> None:
    """Draw the letters tried so far, small and in order."""
    if view.tried:
        side = min(rect.height, rect.width / len(view.tried))
        cells = rect.centred(side * len(view.tried), side).columns(len(view.tried))
        for cell, (letter, hit) in zip(cells, view.tried.items(), strict=True):
            draw_key(cell.inset(side / 16), capital(letter), hit)
