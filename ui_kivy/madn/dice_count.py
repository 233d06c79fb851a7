"""How often everyone has rolled each face: the answer to "the computer gets more sixes"."""

from core.madn.moves import SIX
from core.madn.seats import known_as
from core.madn.state import State
from core.madn.tally import faces_rolled
from core.madn.wording import holder_name
from core.support.language import _
from core.turns.match import TurnMatch
from ui_kivy.context.app_context import AppContext
from ui_kivy.madn.board.art import draw_badge, draw_die
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing, Label


class DiceCountDialog(Dialog):
    """Shows the counts, with a row for each player and a column for each face."""

    def __init__(self, app: AppContext, match: TurnMatch[State]) -> None:
        super().__init__(app, focus="done")
        self.app = app
        self._match = match

    def build(self, area: Rect) -> None:
        """Count the match's rolls and add the grid of counts."""
        self._state = known_as(self._match.state, self.app.store.people.current().resolve)
        self.counts = faces_rolled(self._match.state, self._match.timeline.events())
        body = self.add_card(area, _("Dice so far"), 600, (len(self.counts) + 1) * 48 + 116)
        button, body = body.cut_bottom(theme.BUTTON_HEIGHT, 8)
        note, counts = body.cut_bottom(48, 8)
        self.add(Drawing(counts, self._draw_counts))
        fair = _("Humans and computers roll the same fair die: each face comes one time in six.")
        if self._state.table.setup.dice == "manual":
            fair = _("People roll a real die here. A fair one gives each face one time in six.")
        self.add(Label(note, fair, theme.DETAIL, "centre"))
        self.add_buttons(button, [Action("done", _("OK"), self.go_back, "primary")])

    def _draw_counts(self, rect: Rect) -> None:
        heading, *rows = rect.rows(len(self.counts) + 1, 4)
        *faces, total = _columns(heading)[1]
        for face, cell in enumerate(faces, 1):
            draw_die(cell.centred(30, 30), face)
        text.write(_("all"), total, theme.DETAIL, "centre")
        for seat, ((colour, counts), row) in enumerate(zip(self.counts.items(), rows, strict=True)):
            shapes.rounded_rect(row, theme.RADIUS, theme.RAISED)
            player, (*faces, total) = _columns(row)
            badge, name = player.cut_left(48)
            draw_badge(badge.centre, 14, colour)
            text.one_or_two_lines(
                holder_name(self._state, self._state.players[seat]), name, theme.LABEL
            )
            for face, cell in enumerate(faces, 1):
                text.write(str(counts[face]), cell, theme.BODY, "centre")
            text.write(str(counts.total()), total, theme.DETAIL, "centre")


def _columns(row: Rect) -> tuple[Rect, list[Rect]]:
    player, figures = row.cut_left(row.width * 0.34)
    return player, figures.columns(SIX + 1)
