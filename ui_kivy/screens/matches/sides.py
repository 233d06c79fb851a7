"""Who played a match: as a line of pills for its row, and as a table beside the list."""

from math import ceil

from core.engine.wording import Glance, Seat, stand_in_name
from core.people.roster import Roster
from core.support.language import _
from eventstore.projections.listings import Listing
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.registry.games import game_ui
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Point, Rect

_PILL = 30
_BADGE = 23
_CROWN = 22
_GAP = 6
_NAME = theme.Style(16)
_LONGEST_NAME = 280


class Sides:
    """Draws the sides of a readable match.

    Attributes:
        glance: The match's sides and its result.
        has_winner: Whether the first side has beaten others.
    """

    def __init__(self, listing: Listing, roster: Roster) -> None:
        self.glance: Glance = listing.wording.glance(listing.preview or {})
        self.has_winner = bool(self.glance.won) and len(self.glance.sides) > 1
        self._listing = listing
        self._roster = roster

    @property
    def width(self) -> float:
        """The room that the pills need to name all the humans."""
        return self._width(self._captions(computers=False))

    def draw_pills(self, line: Rect) -> None:
        """Draw a pill a side. Where room is short, computers lose their names, then the last."""
        captions = self._captions(computers=True)
        if self._width(captions) > line.width:
            captions = self._captions(computers=False)
        for last in range(len(captions) - 1, 0, -1):
            if self._width(captions) > line.width:
                captions[last] = ""
        excess = max(0.0, self._width(captions) - line.width)
        for place, caption in enumerate(captions):
            pill, line = line.cut_left(self._pill_width(place, caption) - excess, _GAP)
            self._draw_pill(pill.centred(pill.width, _PILL), place, caption)
            excess = 0

    def draw_table(self, rect: Rect) -> None:
        """Draw a line a seat, with its place once there is a winner."""
        seats = [(place, seat) for place, side in enumerate(self.glance.sides) for seat in side]
        columns = ceil(len(seats) / max(1, rect.height // 26))
        rows = ceil(len(seats) / columns)
        block = rect.centred(rect.width, rows * 40)
        cells = [cell for column in block.columns(columns, 8) for cell in column.rows(rows)]
        for (place, seat), cell in zip(seats, cells, strict=False):
            self._draw_seat(cell, place, seat)

    def _captions(self, *, computers: bool) -> list[str]:
        def caption(place: int, side: list[Seat]) -> str:
            named = computers or (self.has_winner and place == 0)
            if not named and all(map(_is_nameless_computer, side)):
                return ""
            return " & ".join(dict.fromkeys(map(self._name, side)))

        return [caption(place, side) for place, side in enumerate(self.glance.sides)]

    def _name(self, seat: Seat) -> str:
        if _is_nameless_computer(seat):
            return _("Computer")
        if seat.is_computer and seat.name in self._listing.people:
            return stand_in_name(seat.name)
        return seat.called or self._listing.wording.display_name(seat.name)

    def _width(self, captions: list[str]) -> float:
        widths = (self._pill_width(place, caption) for place, caption in enumerate(captions))
        return sum(widths) + _GAP * (len(captions) - 1)

    def _pill_width(self, place: int, caption: str) -> float:
        badges = _PILL + _BADGE * (len(self.glance.sides[place]) - 1)
        words = min(text.width_of(caption, _NAME), _LONGEST_NAME) + 14 if caption else 0
        return badges + words + (_CROWN if self.has_winner and place == 0 else 0)

    def _draw_pill(self, pill: Rect, place: int, caption: str) -> None:
        wins = self.has_winner and place == 0
        shapes.rounded_rect(pill, _PILL / 2, theme.ACCENT if wins else theme.BACKGROUND)
        side = self.glance.sides[place]
        for number, seat in enumerate(side):
            centre = (pill.x + _PILL / 2 + number * _BADGE, pill.centre[1])
            if wins:
                shapes.disc(centre, 13, theme.BACKGROUND)
            self._draw_mark(centre, 11, seat)
        words = pill.cut_left(_PILL + _BADGE * (len(side) - 1), 2)[1].cut_right(11)[1]
        if wins:
            crown, words = words.cut_right(_CROWN)
            icon("crown", crown.moved(3, 0).centre, 8, theme.BACKGROUND)
        muted = all(seat.is_computer for seat in side)
        colour = theme.BACKGROUND if wins else theme.MUTED if muted else theme.TEXT
        text.write(caption, words, _NAME.coloured(colour))

    def _draw_mark(self, centre: Point, radius: float, seat: Seat) -> None:
        if seat.colour:
            game_ui(self._listing.game).draw_colour(centre, radius, seat.colour)
        else:
            draw_avatar(centre, radius, self._roster.person(seat.name))

    def _draw_seat(self, cell: Rect, place: int, seat: Seat) -> None:
        wins = self.has_winner and place == 0
        if self.has_winner:
            number, cell = cell.cut_left(14, 6)
            style = theme.Style(16, theme.ACCENT if wins else theme.MUTED, bold=True)
            text.write(str(place + 1), number, style, "centre")
        radius = min(cell.height / 2 - 2, 15)
        mark, cell = cell.cut_left(2 * radius, 8)
        self._draw_mark(mark.centre, radius, seat)
        style = theme.DETAIL if seat.is_computer else theme.LABEL if wins else theme.BODY
        text.one_or_two_lines(self._name(seat), cell, style)


def _is_nameless_computer(seat: Seat) -> bool:
    return seat.is_computer and seat.name == seat.colour
