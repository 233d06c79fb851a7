"""Choosing a seat's colour."""

from collections.abc import Callable
from functools import partial

from core.madn.board import Colour, board_for
from core.madn.events import HUMAN
from core.madn.names import display_name
from core.support.language import _
from ui_kivy.madn.board.art import draw_badge
from ui_kivy.madn.setup.table_plan import TablePlan
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Tile
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.layer import Host


class ColourDialog(Dialog):
    """The colours of the board in use, with the seat's own and other people's marked."""

    closes_on_tap_outside = True

    def __init__(
        self, host: Host, plan: TablePlan, index: int, on_choice: Callable[[Colour], None]
    ) -> None:
        self._own = plan.seats[index].colour
        super().__init__(host, focus=self._own)
        self._plan = plan
        self._on_choice = on_choice

    def build(self, area: Rect) -> None:
        """Add a tile for each colour."""
        colours = board_for(len(self._plan.seats)).colours
        columns = len(colours) // 2
        body = self.add_card(area, _("Choose a colour"), columns * 180, 290)
        for colour, cell in zip(colours, body.grid(columns, 2, theme.GAP), strict=True):
            action = self.closing(Action(colour, "", partial(self._on_choice, colour)))
            self.add(Tile(cell, action, partial(self._draw_swatch, colour)))

    def _draw_swatch(self, colour: Colour, rect: Rect) -> None:
        holder, rest = rect.inset(8).cut_bottom(22)
        name, badge = rest.cut_bottom(28)
        draw_badge(badge.centre, 28, colour)
        text.write(display_name(colour), name, theme.LABEL, "centre")
        if colour == self._own:
            shapes.frame(rect, theme.RADIUS, 2.5, theme.ACCENT)
            return
        for seat in self._plan.seats:
            if (seat.colour, seat.kind) == (colour, HUMAN):
                taken = _("taken by {name}", name=seat.name) if seat.name else _("taken")
                text.write(taken, holder, theme.SMALL, "centre")
