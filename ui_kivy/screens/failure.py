"""Shown in place of the home screen when the data folder cannot be opened."""

from collections.abc import Callable
from functools import partial

from core.support.errors import Damaged, Error
from core.support.language import _
from eventstore.maintenance.backups import backup_time, set_aside
from ui_kivy.context.app_context import AppContext
from ui_kivy.screens.listing import when
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message
from ui_kivy.toolkit.widgets.element import Label, Panel


class FailureScreen(Screen):
    """Names the cause and offers to try again, and for an unreadable file two ways on."""

    def __init__(self, app: AppContext, failure: Error, try_again: Callable[[], None]) -> None:
        super().__init__(app, focus="again")
        self._failure = failure
        self._try_again = try_again

    def build(self, area: Rect) -> None:
        """Add the explanation and the buttons."""
        unreadable = isinstance(self._failure, Damaged)
        card = area.inset(theme.MARGIN).centred(700, 420 if unreadable else 320)
        self.add(Panel(card))
        title, body = card.inset(28).cut_top(40, theme.GAP)
        last, body = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        self.add(Label(title, _("Your matches cannot be opened"), theme.TITLE))
        if unreadable:
            ways_on, body = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
            promise, body = body.cut_bottom(52)
            self.add(
                Label(
                    promise,
                    _("Either way, the unreadable file is kept under another name."),
                    theme.DETAIL,
                )
            )
            self.add_buttons(ways_on, self._ways_on())
        self.add(Label(body, str(self._failure)))
        again = Action(
            "again", _("Try again"), self._try_again, "plain" if unreadable else "primary"
        )
        self.add_buttons(
            last, [Action("quit", _("Quit Spielkiste"), self.app.navigator.quit), again]
        )

    def _ways_on(self) -> list[Action]:
        fresh = Action("fresh", _("Start with no matches"), partial(self._set_aside, restore=False))
        made = backup_time(self.app.folder)
        if made is None:
            return [fresh]
        label = _("Use the backup ({time})", time=when(made))
        return [fresh, Action("restore", label, partial(self._set_aside, restore=True), "primary")]

    def _set_aside(self, restore: bool) -> None:
        app = self.app
        kept = set_aside(app.folder, restore)
        self._try_again()
        app.stack.open(Message(app, _("The unreadable file was kept"), str(kept)))
