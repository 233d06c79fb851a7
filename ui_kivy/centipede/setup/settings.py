"""The settings that matter in Centipede, without leaving it."""

from collections.abc import Callable

from core.support.language import _
from ui_kivy.centipede.setup.preferences import difficulty_choice
from ui_kivy.context.app_context import AppContext
from ui_kivy.screens.settings import setting_switch, volume_slider
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Label


class SettingsDialog(Dialog):
    """Difficulty, volume and reduced motion; ``on_difficulty`` is told of a new difficulty."""

    closes_on_tap_outside = True

    def __init__(self, app: AppContext, on_difficulty: Callable[[], None] = lambda: None) -> None:
        super().__init__(app, focus="difficulty")
        self.app = app
        self._on_difficulty = on_difficulty

    def build(self, area: Rect) -> None:
        """Add a control for each of the three settings."""
        body = self.add_card(area, _("Settings"), 500, 330)
        caption, body = body.cut_top(28, 6)
        self.add(Label(caption, _("Difficulty of the next game"), theme.DETAIL))
        row, body = body.cut_top(theme.BUTTON_HEIGHT, theme.PADDING)
        self.add(difficulty_choice(self.app, row, self._on_difficulty))
        caption, body = body.cut_top(28)
        self.add(Label(caption, _("Volume"), theme.DETAIL))
        row, body = body.cut_top(theme.ICON_BUTTON, 8)
        self.add(volume_slider(self.app, row))
        button, row = body.cut_bottom(theme.BUTTON_HEIGHT, theme.PADDING)
        self.add(setting_switch(self.app, row.inset(-theme.PADDING, 0), "reduced_motion"))
        self.add_buttons(button, [Action("done", _("Done"), self.go_back, "primary")])
