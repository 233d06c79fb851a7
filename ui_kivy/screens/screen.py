"""The base of all screens, with the header that they share."""

from collections.abc import Sequence

from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, button_width
from ui_kivy.toolkit.widgets.element import Drawing, Label, Panel
from ui_kivy.toolkit.widgets.layer import Layer

GENERAL_PAGE = ""


class Screen(Layer):
    """A whole page of the window.

    Attributes:
        app: The services that all screens share.
        game: The game whose rules F1 shows; or ``GENERAL_PAGE``, or None for the first game.
    """

    game: str | None = None

    def __init__(self, app: AppContext, focus: str = "") -> None:
        super().__init__(app, focus)
        self.app = app

    def show_help(self) -> None:
        """Show the rules and the keys."""
        self.app.navigator.show_rules(self.game)

    def help_action(self) -> Action:
        """Return the header button that does the same as F1."""
        return Action("help", "", self.show_help, "quiet", "help")

    def add_empty_note(self, rect: Rect, note: str, margin: float = theme.MARGIN) -> None:
        """Fill the place of a list that has no rows with a panel that says so."""
        self.add(Panel(rect))
        self.add(Label(rect.inset(margin), note, theme.DETAIL, "centre"))

    def add_header(
        self, area: Rect, title: str, actions: Sequence[Action] = (), saved: bool = False
    ) -> Rect:
        """Add the back button, the title and more buttons, and return the room below them.

        Args:
            area: The window.
            title: The screen's title.
            actions: The buttons at the right end.
            saved: Whether to tell the players that everything is on disk.
        """
        strip, body = area.inset(theme.MARGIN, 0).cut_top(theme.HEADER_HEIGHT)
        strip = strip.centred(strip.width, theme.ICON_BUTTON)
        corner, strip = strip.cut_left(theme.ICON_BUTTON, theme.PADDING)
        self.add(Button(corner, Action("back", "", self.leave, "quiet", "previous")))
        widths = [
            theme.ICON_BUTTON if action.icon else button_width(action.label) for action in actions
        ]
        tools, strip = strip.cut_right(sum(widths) + theme.GAP * (len(widths) - 1))
        for action, width in zip(actions, widths, strict=True):
            cell, tools = tools.cut_left(width, theme.GAP)
            self.add(Button(cell, action))
        if saved:
            note, strip = strip.cut_right(text.width_of(_("Saved"), theme.DETAIL) + 52)
            self.add(Drawing(note, draw_saved))
        self.add(Label(strip.cut_right(theme.GAP)[1].inset(0, 6), title, theme.TITLE))
        return body.cut_bottom(theme.MARGIN)[1]

    def leave(self) -> None:
        """Return to the screen before this one."""
        self.app.stack.close(self)


def draw_saved(rect: Rect) -> None:
    """Draw the tick that says that every move is on disk."""
    tick, words = rect.cut_left(22, 6)
    icon("check", tick.centre, 9, theme.GOOD)
    text.write(_("Saved"), words, theme.DETAIL)
