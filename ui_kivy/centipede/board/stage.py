"""The field with its gauges above it, as the replay viewer shows a run."""

from collections.abc import Sequence

from core.centipede.state import State
from core.realtime.rules import Cue
from ui_kivy.centipede.board import hud
from ui_kivy.centipede.board.view import ASPECT, FieldView
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.effects import SILENT, Effects
from ui_kivy.toolkit.widgets.stage import Stage

_GAUGES_SHARE = 0.1
STAGE_ASPECT = ASPECT * (1 - _GAUGES_SHARE)


class ReplayStage(Stage):
    """The field and the gauges as one stage."""

    def __init__(self, rect: Rect, state: State, effects: Effects = SILENT) -> None:
        super().__init__(rect)
        top, field = rect.cut_top(rect.height * _GAUGES_SHARE)
        self.view = FieldView(field, state, effects)
        self.gauges = hud.gauges(top.inset(8, 2).columns(3, theme.GAP), state)

    def draw(self) -> None:
        """Draw the field and the gauges into this stage's canvas."""
        for part in (self.view, *self.gauges):
            self.canvas.add(part.canvas)
            part.redraw()

    def show(self, state: State, seconds: float = 0, cues: Sequence[Cue] = ()) -> None:
        """Pass a state on to the field and to each gauge."""
        self.view.show(state, seconds, cues)
        for gauge in self.gauges:
            gauge.show(state)
