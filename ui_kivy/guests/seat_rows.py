"""The rows of the invitation: who sits in a seat, and whether from a phone."""

from typing import NamedTuple

from core.support.language import _, ngettext
from ui_kivy.registry.game_ui import GameUi
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect

_TWO_LINES = 56


class SeatRow(NamedTuple):
    """A seat, or the watchers.

    Attributes:
        seat: None for the watchers.
        name: What to call whoever is there.
        is_computer: Whether a computer holds the seat.
        pages: How many pages are open with its link.
        is_chosen: Whether its code is the one shown.
    """

    seat: str | None
    name: str
    is_computer: bool
    pages: int
    is_chosen: bool

    @property
    def status(self) -> tuple[str, str, theme.Rgba]:
        """The icon, the words and the colour that say how it stands."""
        if self.is_computer:
            return "screen", _("Computer"), theme.MUTED
        if self.pages and self.seat is None:
            return "eye", ngettext("{count} watching", "{count} watching", self.pages), theme.GOOD
        if self.pages:
            return "phone", _("Connected"), theme.GOOD
        if self.is_chosen:
            return "phone", _("Not here yet"), theme.ACCENT
        if self.seat is None:
            return "eye", _("Nobody yet"), theme.MUTED
        return "screen", _("Plays here"), theme.MUTED


def draw_seat_row(game: GameUi, row: SeatRow, rect: Rect) -> None:
    """Draw a row's badge, name and status, on two lines where it is high enough."""
    if row.is_chosen:
        shapes.frame(rect, theme.RADIUS, 2.5, theme.ACCENT)
    radius = min(20, rect.height / 2 - 7)
    badge, words = rect.inset(theme.PADDING, 0).cut_left(2 * radius, 14)
    if row.seat is None:
        shapes.disc(badge.centre, radius, theme.PANEL)
        icon("eye", badge.centre, radius * 0.62, theme.TEXT)
    else:
        game.draw_seat(badge.centre, radius, row.seat)
    end, words = words.cut_right(_end_width(row), theme.GAP)
    if rect.height >= _TWO_LINES:
        name, status = words.centred(words.width, 50).cut_top(28)
    else:
        name, status = words.cut_left(rect.width * 0.32, 8)
    text.write(row.name, name, theme.HEADING)
    symbol, wording, colour = row.status
    sign, status = status.cut_left(18, 7)
    icon(symbol, sign.centre, 8, colour)
    text.write(wording, status, theme.DETAIL.coloured(colour))
    _draw_end(row, end)


def _end_width(row: SeatRow) -> float:
    return 32 if _is_joined(row) or row.is_chosen else text.width_of(_("Invite"), theme.LABEL) + 28


def _is_joined(row: SeatRow) -> bool:
    return bool(row.pages) and not row.is_computer


def _draw_end(row: SeatRow, rect: Rect) -> None:
    if _is_joined(row):
        shapes.disc(rect.centre, 16, theme.mix(theme.RAISED, theme.GOOD, 0.25))
        icon("check", rect.centre, 8, theme.GOOD)
    elif row.is_chosen:
        for dot, share in zip(rect.columns(3), (1, 0.7, 0.4), strict=True):
            shapes.disc(dot.centre, 4, theme.mix(theme.RAISED, theme.ACCENT, share))
    else:
        pill = rect.centred(rect.width, min(40, rect.height - 12))
        shapes.rounded_rect(pill, theme.RADIUS - 2, theme.PANEL)
        text.write(_("Invite"), pill, theme.LABEL, "centre")
