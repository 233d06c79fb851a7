"""What the board itself says: who sits where, and even to a small child whose turn it is."""

from typing import NamedTuple

from kivy.graphics import PopMatrix, PushMatrix, Rotate

from core.madn.board import Colour
from core.madn.state import State
from core.madn.wording import holder_name
from core.support.language import _
from ui_kivy.madn.board.art import draw_die
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

_UPSIDE_DOWN = 180


class Plate(NamedTuple):
    """The name at a colour's yard, with the number of its team if there are teams."""

    colour: Colour
    name: str
    team: int | None


class Signs(NamedTuple):
    """The signs on a board.

    Attributes:
        plates: One for each seat.
        in_turn: The colour that lights up, if any.
        face: What the die in the middle shows; None while it is still to be rolled.
        flat: Whether each plate faces its own player, instead of all the same way.
    """

    plates: tuple[Plate, ...] = ()
    in_turn: Colour | None = None
    face: int | None = None
    flat: bool = False

    @classmethod
    def of(cls, state: State) -> "Signs":
        """Return the signs for a state, lit for whoever has made the latest roll."""
        table = state.table
        plates = tuple(
            Plate(player.colour, holder_name(state, player), table.team_of(seat))
            for seat, player in enumerate(state.players)
        )
        return cls(plates, table.colours[state.roller], state.die) if state.rolls else cls(plates)


NO_SIGNS = Signs()


def draw_signs(layout: Layout, signs: Signs) -> None:
    """Draw the signs onto the empty board."""
    if signs.in_turn is not None:
        _draw_turn(layout, signs.in_turn, signs.face)
    for plate in signs.plates:
        rect, angle = layout.plate(plate.colour)
        PushMatrix()
        Rotate(angle=0 if angle == _UPSIDE_DOWN and not signs.flat else angle, origin=rect.centre)
        _draw_plate(rect, plate, lit=signs.in_turn in (plate.colour, None))
        PopMatrix()


def _draw_turn(layout: Layout, colour: Colour, face: int | None) -> None:
    own, square = theme.PLAYER_COLOURS[colour], layout.square
    shapes.frame(layout.rect, max(8, square * 0.36), square * 0.12, theme.on_dark(colour))
    yard = layout.yard(colour)
    shapes.ring(yard, layout.yard_radius + square * 0.2, square * 0.24, theme.faded(own, 0.3))
    shapes.ring(yard, layout.yard_radius + square * 0.02, square * 0.16, own)
    shapes.disc(layout.rect.centre, square * 0.56, own)
    draw_die(layout.rect.centred(square * 0.7, square * 0.7), face)


def _draw_plate(rect: Rect, plate: Plate, lit: bool) -> None:
    own = theme.PLAYER_COLOURS[plate.colour]
    ink = theme.on_player(plate.colour) if lit else theme.mix(own, theme.BLACK, 0.45)
    style = theme.Style(rect.height * 0.58, ink, bold=True)
    ends = rect.height * 0.7
    rect = rect.centred(text.width_of(plate.name, style) + ends + 1, rect.height)
    if plate.team:
        _draw_team(rect, plate.team)
        rect = rect.cut_bottom(rect.height * 0.84)[0]
    shapes.rounded_rect(rect, rect.height / 2, own)
    if not lit:
        inner = rect.inset(rect.height * 0.05)
        shapes.rounded_rect(inner, inner.height / 2, theme.PAPER)
    text.one_or_two_lines(plate.name, rect.inset(ends / 2, 1), style, "centre")


def _draw_team(plate: Rect, team: int) -> None:
    """Draw a tab on a plate. It has words, since a partner's colour would pass for the own."""
    words, height = _("Team {number}", number=team), plate.height * 0.62
    style = theme.Style(height * 0.76, theme.WHITE, bold=True)
    tab = Rect.around(
        (plate.centre[0], plate.y - height * 0.16), text.width_of(words, style) + height, height
    )
    shapes.rounded_rect(tab._replace(height=height * 1.5), height / 2.5, theme.RAISED)
    text.write(words, tab, style, "centre")
