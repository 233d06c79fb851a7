"""One player's account as a staircase of bars, from the first chance to the last."""

from itertools import accumulate, pairwise

from core.madn.report import wording
from core.madn.report.shares import Share
from core.madn.state import State
from core.support.language import _
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing, Label
from ui_kivy.toolkit.widgets.layer import Host

_THINNEST_BAR = 3


class AccountDialog(Dialog):
    """Shows the figures behind a player's sentence and grade."""

    closes_on_tap_outside = True

    def __init__(self, host: Host, state: State, share: Share) -> None:
        super().__init__(host, focus="close")
        self._state = state
        self._share = share

    def build(self, area: Rect) -> None:
        """Add the sentence, the bars and the grade."""
        state, share = self._state, self._share
        title = _("{name}'s chance of winning", name=wording.racers_name(state, share.seats))
        body = self.add_card(area, title, 600, 390)
        sentence, body = body.cut_top(50, 8)
        figures, body = body.cut_bottom(42)
        grade, bars = body.cut_bottom(28, theme.GAP)
        note = wording.partner_note() if share.partner else ""
        self.add(Label(sentence, f"{wording.player_sentence(state, share)} {note}".strip()))
        self.add(Drawing(bars, self._draw_bars))
        self.add(
            Label(grade, _("Grade: {grade}", grade=wording.grade_words(share.play)), theme.LABEL)
        )
        self.add(Label(figures, wording.grade_figures(share.play), theme.SMALL))

    def _draw_bars(self, rect: Rect) -> None:
        points = self._share.account.in_points()
        levels = list(accumulate(points))
        start, end = levels[0], levels[-1]
        # On the way, the running sum may leave the range of a chance.
        low, high = min(0, *levels), max(100, *levels)
        bars = [
            (0, start, f"{start} %", theme.TEXT),
            *((a, b, wording.signed(b - a), _tint(b - a)) for a, b in pairwise(levels)),
            (0, end, f"{end} %", theme.ACCENT),
        ]
        names = [*wording.part_names(), _("At the end")]
        for name, (a, b, figure, colour), row in zip(names, bars, rect.rows(6, 4), strict=True):
            shapes.rounded_rect(row, 8, theme.RAISED)
            label, rest = row.inset(theme.GAP, 0).cut_left(170, 4)
            number, lane = rest.cut_left(56, theme.PADDING)
            text.write(name, label, theme.BODY)
            text.write(figure, number, theme.LABEL.coloured(colour), "right")
            unit = (lane.width - _THINNEST_BAR) / (high - low)
            x, width = lane.x + (min(a, b) - low) * unit, abs(b - a) * unit + _THINNEST_BAR
            shapes.rounded_rect(lane._replace(x=x, width=width).inset(0, 9), 3, colour)


def _tint(change: float) -> theme.Rgba:
    return theme.GOOD if change > 0 else theme.BAD if change < 0 else theme.MUTED
