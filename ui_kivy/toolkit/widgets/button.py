"""Buttons, and the actions that they offer."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.control import Control

Look = Literal["plain", "primary", "danger", "quiet"]

_FILL_AND_INK = {
    "plain": (theme.RAISED, theme.TEXT),
    "primary": (theme.ACCENT, theme.BACKGROUND),
    "danger": (theme.DANGER, theme.WHITE),
    "quiet": (theme.PANEL, theme.TEXT),
}


class Action(NamedTuple):
    """Something that a button offers; it shows its icon if it has one, else its label."""

    name: str
    label: str
    run: Callable[[], object]
    look: Look = "plain"
    icon: str = ""


class Button(Control):
    """Runs an action when tapped. So does a dimmed one, whose action then says why it cannot."""

    def __init__(self, rect: Rect, action: Action, dimmed: bool = False) -> None:
        super().__init__(rect, action.name)
        self.action = action
        self.dimmed = dimmed

    def dim(self, dimmed: bool) -> None:
        """Show whether the action is possible at the moment."""
        if dimmed != self.dimmed:
            self.dimmed = dimmed
            self.redraw()

    def activate(self) -> None:
        """Run the action, dimmed or not."""
        self.action.run()

    def draw(self) -> None:
        """Draw the surface and what is on it."""
        fill, ink = _FILL_AND_INK[self.action.look]
        if self.dimmed:
            fill, ink = theme.PANEL, theme.mix(theme.MUTED, theme.PANEL, 0.35)
        shapes.rounded_rect(self.rect, self.radius, fill)
        self.draw_content(ink)
        if self.pressed:
            shapes.rounded_rect(self.rect, self.radius, theme.PRESSED)

    def draw_content(self, ink: theme.Rgba) -> None:
        """Draw the icon or the label."""
        if self.action.icon:
            icon(self.action.icon, self.rect.centre, 11, ink)
        else:
            room = self.rect.inset(min(10, self.rect.width / 10), 0)
            text.write(self.action.label, room, theme.LABEL.coloured(ink), "centre")


class SignedButton(Button):
    """A button with its icon before its label, or with the label alone where room is short."""

    _SIGN = 30

    @classmethod
    def width_for(cls, action: Action) -> float:
        """Return the width that an action's icon and label need."""
        return text.width_of(action.label, theme.LABEL) + cls._SIGN * bool(action.icon) + 20

    def draw_content(self, ink: theme.Rgba) -> None:
        """Draw the icon and the label, together in the middle."""
        room, wanted = self.rect.inset(10, 0), self.width_for(self.action)
        if self.action.icon and wanted <= self.rect.width:
            sign, room = room.centred(wanted - 20, room.height).cut_left(20, self._SIGN - 20)
            icon(self.action.icon, sign.centre, 9.5, ink)
        text.write(self.action.label, room, theme.LABEL.coloured(ink), "centre")


class Tile(Button):
    """A button whose content a function draws."""

    def __init__(
        self,
        rect: Rect,
        action: Action,
        painter: Callable[[Rect], None],
        radius: float = theme.RADIUS,
    ) -> None:
        super().__init__(rect, action)
        self.radius = radius
        self._painter = painter

    def draw_content(self, ink: theme.Rgba) -> None:
        """Let the painter draw in place of a label."""
        self._painter(self.rect)


def button_width(label: str) -> float:
    """Return the width that a button needs for its label."""
    return max(theme.ICON_BUTTON, text.width_of(label, theme.LABEL) + 44)
