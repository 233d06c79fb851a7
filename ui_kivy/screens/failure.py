"""Shown in place of the home screen when the data folder cannot be opened."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from core.errors import Error
from core.language import _
from ui_kivy import theme
from ui_kivy.drawing.rect import Rect
from ui_kivy.widgets.button import Action
from ui_kivy.widgets.element import Label, Panel
from ui_kivy.widgets.screen import Screen

if TYPE_CHECKING:
    from ui_kivy.shell import Shell


class FailureScreen(Screen):
    """Names the cause, and offers to try again."""

    def __init__(self, shell: "Shell", failure: Error, try_again: Callable[[], None]) -> None:
        super().__init__(shell, focus="again")
        self._failure = failure
        self._try_again = try_again

    def build(self, area: Rect) -> None:
        """Add the explanation and the buttons."""
        card = area.inset(theme.MARGIN).centred(680, 320)
        self.add(Panel(card))
        title, body = card.inset(28).cut_top(40, theme.GAP)
        buttons, body = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        self.add(Label(title, _("Your matches cannot be opened"), theme.TITLE))
        self.add(Label(body, str(self._failure)))
        self.add_buttons(
            buttons,
            [
                Action("quit", _("Quit Spielkiste"), self.shell.quit),
                Action("again", _("Try again"), self._try_again, "primary"),
            ],
        )
