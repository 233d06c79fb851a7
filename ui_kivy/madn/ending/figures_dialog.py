"""A match's figures on a card of their own, since the ending does not always have room for them."""

from functools import partial

from core.support.language import _
from ui_kivy.madn.ending.aftermath import Aftermath
from ui_kivy.madn.ending.figures_panel import CAPTIONS_HEIGHT, draw_figures
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing
from ui_kivy.toolkit.widgets.layer import Host


class FiguresDialog(Dialog):
    """Shows everyone's sixes and captures, and leads on to the count of the ``dice``."""

    closes_on_tap_outside = True

    def __init__(self, host: Host, shown: Aftermath, dice: Action) -> None:
        super().__init__(host, focus="done")
        self._shown = shown
        self._dice = dice

    def build(self, area: Rect) -> None:
        """Add the table and the buttons."""
        state, figures = self._shown.state, self._shown.figures
        height = CAPTIONS_HEIGHT + len(figures) * 46 + theme.GAP + theme.BUTTON_HEIGHT
        body = self.add_card(area, _("In figures"), 600, height)
        row, table = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        self.add(Drawing(table, partial(draw_figures, state, figures)))
        done = Action("done", _("OK"), self.go_back, "primary")
        self.add_buttons(row, [self.closing(self._dice), done])
