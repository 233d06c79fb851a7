"""The board, the pawns, the die and the colours' badges."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from math import cos, dist, pi, sin

from core.madn.board import PIECES, START, YARD, Colour, board_for
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.picture import Picture
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.drawing.scale import pixels_per_unit
from ui_kivy.toolkit.theme import Style, mix

Position = Mapping[Colour, Sequence[int]]
Spot = tuple[Colour, int, int]
"""A piece's colour, its position, and its number among the pieces on that position."""

_SMALLEST_LETTERED_SQUARE = 21
_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def spots(layout: Layout, position: Position) -> dict[Spot, Point]:
    """Return where each piece stands; the two of a barrier stand side by side."""
    points = {}
    for colour, own in position.items():
        for index, square in enumerate(own):
            number = own[:index].count(square)
            x, y = layout.point(colour, square, number)
            if square != YARD and own.count(square) > 1:
                x += (number - 0.5) * 0.4 * layout.square
            points[colour, square, number] = x, y
    return points


def draw_position(rect: Rect, position: Position) -> None:
    """Draw a board with its pieces, as a still picture."""
    layout = Layout(board_for(len(position)), rect)
    show_board(layout, position)
    for (colour, _square, _number), point in sorted(spots(layout, position).items(), key=_depth):
        pawn = pawn_picture(colour, layout.square)
        pawn.show(pawn_corner(pawn, point))


def show_board(layout: Layout, seated: Collection[Colour]) -> None:
    """Draw the empty board; the colours that nobody plays are pale."""
    size = layout.rect.width
    at_origin = layout._replace(rect=Rect(0, 0, size, size))
    _board_picture(at_origin, frozenset(seated), pixels_per_unit()).show(layout.rect[:2])


def pawn_picture(colour: Colour, square: float) -> Picture:
    """Return a pawn for squares of this size."""
    return _pawn_picture(colour, square, pixels_per_unit())


def pawn_corner(pawn: Picture, point: Point) -> Point:
    """Return where a pawn's picture goes if the pawn stands on this point."""
    return point[0] - pawn.size[0] / 2, point[1] - pawn.size[1] * 0.58


def draw_badge(centre: Point, radius: float, colour: str) -> None:
    """Draw a colour's disc with its symbol, for use on a panel."""
    fill = theme.PLAYER_COLOURS[colour]
    shapes.disc(centre, radius, mix(fill, theme.WHITE, 0.35))
    shapes.disc(centre, radius - 1.3, fill)
    icon(theme.PLAYER_SYMBOLS[colour], centre, radius * 0.45, theme.on_player(colour))


def draw_die(rect: Rect, face: int | None) -> None:
    """Draw a die into a square; one that is still to be rolled shows a question mark."""
    side = rect.width
    top = rect._replace(height=rect.height * 0.95)
    shapes.rounded_rect(rect.cut_top(side * 0.1)[1], side * 0.2, theme.DIE_EDGE)
    shapes.rounded_rect(top, side * 0.2, theme.PAPER)
    if face is None:
        text.write("?", top, Style(side * 0.62, theme.DIE_EDGE, bold=True), "centre")
        return
    x, y = top.centre
    pip = side * (0.125 if face == 1 else 0.1)
    for across, down in _PIPS[face]:
        shapes.disc((x + across * side * 0.255, y + down * side * 0.245), pip, theme.BACKGROUND)


def _depth(item: tuple[Spot, Point]) -> float:
    return item[1][1]


# The scale is an argument only so that a picture is not reused at another one.
@lru_cache(maxsize=16)
def _board_picture(layout: Layout, seated: frozenset[Colour], _scale: float) -> Picture:
    return Picture(*layout.rect[2:], theme.BOARD, lambda _rect: _draw_board(layout, seated))


@lru_cache(maxsize=96)
def _pawn_picture(colour: Colour, square: float, _scale: float) -> Picture:
    edge = mix(theme.PLAYER_COLOURS[colour], theme.BLACK, 0.55)
    return Picture(square, square * 1.2, edge, lambda rect: _draw_pawn(rect, colour, edge))


def _draw_board(layout: Layout, seated: Collection[Colour]) -> None:
    board, square = layout.board, layout.square
    shapes.rounded_rect(layout.rect, max(8, square * 0.36), theme.BOARD)
    track = [layout.point(board.colours[0], position) for position in range(board.track)]
    shapes.outline(track, square * 0.06, mix(theme.INK, theme.BOARD, 0.2))
    for point in track:
        _draw_square(point, square * 0.41, theme.PAPER, theme.INK)
    for colour in board.colours:
        _draw_home(layout, colour, in_play=colour in seated)


def _draw_home(layout: Layout, colour: Colour, in_play: bool) -> None:
    """Draw one colour's yard, goal, start square and arrow."""
    square = layout.square
    own = mix(theme.PLAYER_COLOURS[colour], theme.BOARD, 0 if in_play else 0.72)
    ground, pale = mix(own, theme.BOARD, 0.68), mix(own, theme.PAPER, 0.78)
    ink = mix(own, theme.BLACK, 0.35 if in_play else 0.1)
    goal = [layout.point(colour, layout.board.track + step) for step in range(PIECES)]
    yard = [layout.point(colour, YARD, slot) for slot in range(PIECES)]
    shapes.disc(layout.yard(colour), layout.yard_radius, ground)
    shapes.line([goal[0], goal[-1]], square * 0.86, ground)
    start = layout.point(colour, START)
    _draw_square(start, square * 0.41, own, theme.INK)
    lettered = square * pixels_per_unit() >= _SMALLEST_LETTERED_SQUARE
    for point, letter in zip([*goal, *yard], "abcdBBBB", strict=True):
        _draw_square(point, square * 0.345, pale, own)
        if lettered:
            _draw_letter(letter, point, Style(square * 0.32, ink, bold=True))
    if lettered:
        on_start = theme.on_player(colour) if in_play else ink
        _draw_letter("A", start, Style(square * 0.42, on_start, bold=True))
        _draw_arrow(start, layout.point(colour, START + 1), own)


def _draw_square(centre: Point, radius: float, fill: theme.Rgba, rim: theme.Rgba) -> None:
    shapes.disc(centre, radius, rim)
    shapes.disc(centre, radius - max(radius * 0.095, 0.7), fill)


def _draw_letter(letter: str, centre: Point, style: Style) -> None:
    text.write(letter, Rect.around(centre, 2 * style.size, 2 * style.size), style, "centre")


def _draw_arrow(behind: Point, centre: Point, colour: theme.Rgba) -> None:
    dx, dy = centre[0] - behind[0], centre[1] - behind[1]
    corners = ((-0.07, -0.14), (0.09, 0), (-0.07, 0.14))
    points = [(centre[0] + a * dx - b * dy, centre[1] + a * dy + b * dx) for a, b in corners]
    shapes.line(points, dist(behind, centre) * 0.075, colour)


def _draw_pawn(rect: Rect, colour: Colour, edge: theme.Rgba) -> None:
    size = rect.width

    def at(x: float, y: float) -> Point:
        return rect.centre[0] + x * size, rect.height * 0.58 + y * size

    lit = mix(theme.PLAYER_COLOURS[colour], theme.WHITE, 0.18)
    rim = max(size * 0.028, 0.6)
    shapes.polygon(shapes.circle(at(0.04, 0.29), size * 0.38, 0.36), theme.faded(theme.BLACK, 0.3))
    foot = [at(0.32 * cos(turn * pi / 12), 0.24 + 0.12 * sin(turn * pi / 12)) for turn in range(13)]
    flank = [(0.29, 0.13), (0.21, 0.0), (0.14, -0.13), (0.1, -0.26)]
    body = [*foot, *(at(-x, y) for x, y in flank), *(at(x, y) for x, y in reversed(flank))]
    shapes.polygon(body, lit, light=at(-0.05, 0.06), shade=0.14)
    shapes.outline(body, rim, edge)
    head = shapes.circle(at(0, -0.38), size * 0.19)
    shapes.polygon(head, lit, light=at(-0.05, -0.43), shade=0.14)
    shapes.outline(head, rim, edge)
    shapes.disc(at(-0.06, -0.45), size * 0.045, mix(lit, theme.WHITE, 0.6))
    icon(theme.PLAYER_SYMBOLS[colour], at(0, 0.14), size * 0.115, theme.on_player(colour))
