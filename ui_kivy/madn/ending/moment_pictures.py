"""A small picture for each kind of moment."""

from collections.abc import Sequence
from math import cos, sin
from typing import NamedTuple, assert_never

from core.madn.moments import kinds
from core.madn.moves import SIX
from ui_kivy.madn.board.art import draw_die
from ui_kivy.madn.ending.trophies import draw_crown, draw_pawn
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.theme import Style, mix

_CURVE_POINTS = 28


class _Sketch(NamedTuple):
    """A picture, measured in its own heights, and the colours of the table's seats."""

    rect: Rect
    colours: Sequence[str]

    def at(self, x: float, y: float) -> Point:
        return self.rect.x + x * self.rect.height, self.rect.y + y * self.rect.height

    def pawn(self, seat: int, x: float, y: float, height: float, tilt: float = 0) -> None:
        draw_pawn(self.at(x, y), height * self.rect.height, self.colours[seat], tilt)

    def die(self, x: float, y: float, side: float, face: int | None) -> None:
        draw_die(Rect.around(self.at(x, y), side * self.rect.height, side * self.rect.height), face)

    def disc(self, seat: int, x: float, y: float, radius: float, paleness: float) -> None:
        colour = mix(theme.PLAYER_COLOURS[self.colours[seat]], theme.BOARD, paleness)
        shapes.disc(self.at(x, y), radius * self.rect.height, colour)


def draw_moment(rect: Rect, moment: kinds.MatchMoment, colours: Sequence[str]) -> None:
    """Draw a moment of a table with these colours, into a rectangle of 3 by 2."""
    shapes.rounded_rect(rect, 10, theme.BOARD)
    sketch, seat, unit = _Sketch(rect, colours), moment.side[0], rect.height
    match moment:
        case kinds.Comeback(leads=leads, low=low):
            _draw_curve(rect, leads, low, colours[seat], theme.DANGER)
        case kinds.TurningPoint(leads=leads, turn=turn):
            _draw_curve(rect, leads, turn, colours[seat], theme.ACCENT)
        case kinds.PhotoFinish():
            _draw_finish_line(Rect(*sketch.at(0.66, 0.1), unit * 0.2, unit * 0.8))
            sketch.pawn(seat, 0.36, 0.85, 0.58)
            sketch.pawn(moment.winner, 1.16, 0.85, 0.6)
            draw_crown(sketch.at(1.16, 0.85), unit * 0.6)
        case kinds.Feud():
            sketch.pawn(seat, 0.36, 0.86, 0.72)
            _draw_sparks(sketch.at(0.68, 0.5), unit)
            sketch.pawn(moment.victim, 0.92, 0.6, 0.52, tilt=0.55)
            _draw_count(rect, len(moment.numbers))
        case kinds.Heartbreak():
            _draw_heartbreak(sketch, moment)
        case kinds.RunOfSixes():
            sketch.pawn(seat, 0.32, 0.86, 0.66)
            for x, y in ((0.8, 0.3), (1.22, 0.3), (0.8, 0.72)):
                sketch.die(x, y, 0.37, SIX)
            _draw_count(rect, moment.count)
        case kinds.LongWait():
            sketch.disc(seat, 0.45, 0.52, 0.38, paleness=0.68)
            sketch.pawn(seat, 0.45, 0.76, 0.58)
            sketch.die(1.15, 0.36, 0.44, None)
            _draw_count(rect, moment.count)
        case _:
            assert_never(moment)


def _draw_heartbreak(sketch: _Sketch, moment: kinds.Heartbreak) -> None:
    (victim,) = moment.side
    for x in (0.8, 1.05, 1.3):
        sketch.disc(victim, x, 0.8, 0.1, paleness=0)
        sketch.disc(victim, x, 0.8, 0.08, paleness=0.78)
    sketch.pawn(moment.captor, 0.36, 0.86, 0.68)
    _draw_sparks(sketch.at(0.66, 0.46), sketch.rect.height)
    sketch.pawn(victim, 0.92, 0.48, 0.48, tilt=0.95)


def _draw_curve(
    rect: Rect, leads: Sequence[int], marked: int, colour: str, dot: theme.Rgba
) -> None:
    """Draw the winners' lead over the match, with a line where they were level."""
    room, hue = rect.inset(rect.height * 0.14), theme.PLAYER_COLOURS[colour]
    low, high, last = min(leads), max(leads), len(leads) - 1

    def point(index: int, lead: int) -> Point:
        share = (lead - low) / (high - low)
        return room.x + room.width * index / last, room.bottom - room.height * (0.08 + 0.92 * share)

    shown = sorted({marked, *(last * part // _CURVE_POINTS for part in range(_CURVE_POINTS + 1))})
    curve = [point(index, leads[index]) for index in shown]
    shapes.area(curve, room.bottom, mix(hue, theme.BOARD, 0.7))
    shapes.line([point(0, 0), point(last, 0)], 1, mix(theme.INK, theme.BOARD, 0.4))
    shapes.line(curve, 2.4, hue)
    shapes.disc(curve[-1], 4, hue)
    shapes.disc(point(marked, leads[marked]), 6, theme.PAPER)
    shapes.disc(point(marked, leads[marked]), 4.3, dot)


def _draw_finish_line(rect: Rect) -> None:
    for index, cell in enumerate(rect.grid(2, 8)):
        shapes.block(cell, theme.BACKGROUND if (index + index // 2) % 2 else theme.PAPER)


def _draw_sparks(centre: Point, unit: float) -> None:
    for angle in (-1.9, -1.3, -0.7):
        ends = [
            (centre[0] + unit * r * cos(angle), centre[1] + unit * r * sin(angle))
            for r in (0.2, 0.32)
        ]
        shapes.line(ends, unit * 0.025, theme.INK)


def _draw_count(rect: Rect, count: int) -> None:
    corner = rect.inset(rect.height * 0.08).cut_bottom(rect.height * 0.26)[0]
    text.write(f"×{count}", corner, Style(rect.height * 0.23, theme.BACKGROUND, bold=True), "right")
