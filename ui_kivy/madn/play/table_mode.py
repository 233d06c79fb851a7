"""Table mode: the screen lies flat and the board fills it. The die comes to the yard in turn."""

from typing import NamedTuple

from core.madn.board import STAR, Board, Colour
from core.madn.state import State
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Button

_SMALLEST_CARD = 200
_LARGEST_CARD = 250
_CORNER = 56
_ICONS = {"menu": "menu", "undo": "undo", "redo": "redo", "hint": "bulb", "skip": "last"}


class FlatTable(NamedTuple):
    """Where things go: the board in the middle, and a strip at each of the window's two ends.

    A strip has a button at each end, in a corner of the window, and room for the card between.
    """

    layout: Layout
    strips: tuple[Rect, Rect]

    @classmethod
    def filling(cls, area: Rect, board: Board) -> "FlatTable":
        """Make the board as large as the window allows."""
        area = area.inset(theme.GAP)
        long, short = max(area.width, area.height), min(area.width, area.height)
        side = min(short, long - 2 * (_SMALLEST_CARD + theme.GAP))
        depth = min((long - side) / 2 - theme.GAP, _LARGEST_CARD)
        used = side + 2 * (depth + theme.GAP)
        if area.width >= area.height:
            area = area.centred(used, area.height)
            strips = area.cut_left(depth)[0], area.cut_right(depth)[0]
        else:
            area = area.centred(area.width, used)
            strips = area.cut_top(depth)[0], area.cut_bottom(depth)[0]
        upright = board == STAR and area.height > area.width
        return cls(Layout(board, area.centred(side, side), upright), strips)

    @property
    def corners(self) -> list[Rect]:
        """The places of the four buttons."""
        if self._is_sideways:
            return [cut(_CORNER)[0] for s in self.strips for cut in (s.cut_top, s.cut_bottom)]
        near, far = self.strips
        rows = near.cut_top(_CORNER)[0], far.cut_bottom(_CORNER)[0]
        return [cut(_CORNER)[0] for row in rows for cut in (row.cut_left, row.cut_right)]

    def place_of(self, state: State, colour: Colour) -> Colour:
        """Return the yard at which a colour's player sits: the lower one, if they hold two."""
        seat = state.table.colours.index(colour)
        player, partner = state.players[seat], state.players[state.table.partners[seat]]
        if player.is_human and partner.is_human and player.name == partner.name:
            return max(colour, partner.colour, key=lambda own: self._direction(own)[::-1])
        return colour

    def card(self, colour: Colour) -> tuple[Rect, int]:
        """Return the square beside a colour's yard, and the angle that makes it face outwards."""
        across, down = self._direction(colour)
        zone = self._between_corners(self.strips[self._strip_of(colour)])
        side = min(zone.width, zone.height)
        x, y = zone.centre
        centre = x + across * (zone.width - side) / 2, y + down * (zone.height - side) / 2
        return Rect.around(centre, side, side), {-1: 180, 1: 0}.get(down, -90 * across)

    def aside(self, colour: Colour) -> Rect:
        """Return the room that is free while the card is at a colour's yard."""
        return self._between_corners(self.strips[1 - self._strip_of(colour)])

    @property
    def _is_sideways(self) -> bool:
        return self.strips[0].y == self.strips[1].y

    def _strip_of(self, colour: Colour) -> int:
        return int(self._direction(colour)[0 if self._is_sideways else 1] > 0)

    def _between_corners(self, strip: Rect) -> Rect:
        room = _CORNER + theme.GAP
        return strip.inset(0, room) if self._is_sideways else strip.inset(room, 0)

    def _direction(self, colour: Colour) -> tuple[int, int]:
        (x, y), (middle_x, middle_y) = self.layout.yard(colour), self.layout.rect.centre
        return _sign(x - middle_x), _sign(y - middle_y)


class CornerButton(Button):
    """A button whose icon reads from every side of the table. It adds its label if that fits."""

    focusable = False

    def draw_content(self, ink: theme.Rgba) -> None:
        """Draw the icon, and the label beside it."""
        symbol = self.rect
        if self.rect.width > 2 * _CORNER:
            symbol, words = self.rect.inset(6, 0).cut_left(44)
            text.write(self.action.label, words, theme.BODY.coloured(ink))
        icon(_ICONS[self.name], symbol.centre, 11, ink)


def _sign(offset: float) -> int:
    return 0 if abs(offset) < 1 else 1 if offset > 0 else -1
