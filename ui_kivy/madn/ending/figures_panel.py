"""The table of everyone's sixes and captures."""

from collections.abc import Sequence

from core.madn.moments.figures import SeatFigures
from core.madn.ranking import sides_by_place
from core.madn.state import State
from core.madn.wording import holder_name
from core.support.language import _
from ui_kivy.madn.board.art import draw_badge
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

CAPTIONS_HEIGHT = 42


def draw_figures(state: State, figures: Sequence[SeatFigures], rect: Rect) -> None:
    """Draw a row for each seat, by place. The greatest of each figure stands out."""
    shapes.rounded_rect(rect, theme.PANEL_RADIUS, theme.PANEL)
    captions, body = rect.inset(theme.PADDING, 4).cut_top(CAPTIONS_HEIGHT - 8)
    for caption, cell in zip(
        (_("Sixes"), _("Captures"), _("Sent back")), _cells(captions)[1], strict=True
    ):
        text.one_or_two_lines(caption, cell, theme.SMALL, "centre")
    seats = [seat for side in sides_by_place(state) for seat in side]
    greatest = [max(column) for column in zip(*figures, strict=True)]
    for seat, row in zip(seats, body.rows(len(seats)), strict=True):
        player, cells = _cells(row)
        badge, name = player.cut_left(28, 10)
        draw_badge(badge.centre, min(14, row.height * 0.42), state.table.colours[seat])
        text.one_or_two_lines(holder_name(state, state.players[seat]), name, theme.LABEL)
        for count, most, cell in zip(figures[seat], greatest, cells, strict=True):
            style = theme.LABEL.coloured(theme.ACCENT) if count == most > 0 else theme.BODY
            text.write(str(count), cell, style, "centre")


def _cells(row: Rect) -> tuple[Rect, list[Rect]]:
    player, rest = row.cut_left(row.width * 0.36)
    return player, rest.columns(len(SeatFigures._fields), 8)
