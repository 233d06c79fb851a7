"""Shapes with smooth edges.

Each is one mesh whose outermost pixel fades out. Kivy's plain shapes are jagged, and its smooth
ones assume that a unit is a pixel.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import atan2, ceil, cos, hypot, pi, sin, sqrt, tau

from kivy.graphics import Color, Mesh, Rectangle
from kivy.graphics.texture import Texture

from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.drawing.scale import pixels_per_unit, snap
from ui_kivy.toolkit.theme import Rgba

# The centres of the ramp texture's texels: across it fades in, down it darkens.
_CLEAR, _SOLID = 0.25, 0.75
_BRIGHT = 0.25
_LONGEST_MITRE = 2.0


def block(rect: Rect, colour: Rgba) -> None:
    """Fill a rectangle with square corners."""
    Color(*colour)
    Rectangle(pos=rect[:2], size=rect[2:])


def rounded_rect(rect: Rect, radius: float, colour: Rgba) -> None:
    """Fill a rectangle with round corners."""
    polygon(_rounded(_snapped(rect), radius), colour)


def frame(rect: Rect, radius: float, width: float, colour: Rgba) -> None:
    """Outline a rectangle with round corners, on its inside."""
    outline(_rounded(_snapped(rect).inset(width / 2), radius - width / 2), width, colour)


def disc(centre: Point, radius: float, colour: Rgba) -> None:
    """Fill a circle."""
    polygon(circle(centre, radius), colour)


def ring(centre: Point, radius: float, width: float, colour: Rgba) -> None:
    """Outline a circle."""
    outline(circle(centre, radius), width, colour)


def area(edge: Sequence[Point], floor: float, colour: Rgba) -> None:
    """Fill everything between a line that runs from left to right and a level below it."""
    pixel = 1 / pixels_per_unit()
    vertices: list[float] = []
    for x, y in edge:
        vertices += (
            x,
            y - pixel,
            _CLEAR,
            _BRIGHT,
            x,
            y,
            _SOLID,
            _BRIGHT,
            x,
            floor,
            _SOLID,
            _BRIGHT,
        )
    corners = (0, 3, 1, 1, 3, 4, 1, 4, 2, 2, 4, 5)
    _mesh(vertices, [3 * at + corner for at in range(len(edge) - 1) for corner in corners], colour)


def glow(centre: Point, radius: float, colour: Rgba) -> None:
    """Fill a circle that fades out from its middle to its edge."""
    rim = circle(centre, radius)
    vertices = [value for point in rim for value in (*point, _CLEAR, _BRIGHT)]
    count = len(rim)
    indices = [index for corner in range(count) for index in (count, corner, (corner + 1) % count)]
    _mesh([*vertices, *centre, _SOLID, _BRIGHT], indices, colour)


def line(points: Sequence[Point], width: float, colour: Rgba) -> None:
    """Draw a line through the points, with round ends and corners. The colour should be opaque."""
    for start, end in pairwise(points):
        polygon(_capsule(start, end, width / 2), colour)


def polygon(
    points: Sequence[Point], colour: Rgba, light: Point | None = None, shade: float = 0
) -> None:
    """Fill a clockwise shape, all of which can be seen from its middle.

    Args:
        points: The corners.
        colour: The fill.
        light: A point inside that gets the full colour; by default the middle.
        shade: How much darker the edge is, from 0 to 1.
    """
    count = len(points)
    half_pixel = 0.5 / pixels_per_unit()
    vertices, indices = _bands(points, [(-half_pixel, _SOLID), (half_pixel, _CLEAR)], shade)
    middle = light or (sum(x for x, _ in points) / count, sum(y for _, y in points) / count)
    vertices += (*middle, _SOLID, _BRIGHT)
    for corner in range(count):
        indices += (2 * count, corner, (corner + 1) % count)
    _mesh(vertices, indices, colour)


def outline(points: Sequence[Point], width: float, colour: Rgba) -> None:
    """Draw a closed line through the points."""
    pixel = 1 / pixels_per_unit()
    solid = max(width - pixel, 0) / 2
    bands = [(-solid - pixel, _CLEAR), (-solid, _SOLID), (solid, _SOLID), (solid + pixel, _CLEAR)]
    _mesh(*_bands(points, bands, 0), colour)


def circle(centre: Point, radius: float, squash: float = 1) -> list[Point]:
    """Return the points of a circle, or of an ellipse whose height is scaled by ``squash``."""
    points = arc((0, 0), radius, 0, tau)[:-1]
    return [(centre[0] + x, centre[1] + y * squash) for x, y in points]


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Return enough points on an arc that it looks round. Angles run clockwise from the right."""
    steps = max(2, ceil(abs(end - start) * (1 + sqrt(max(radius, 0) * pixels_per_unit()))))
    angles = (start + (end - start) * step / steps for step in range(steps + 1))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


def _snapped(rect: Rect) -> Rect:
    x, y = snap(rect.x), snap(rect.y)
    return Rect(x, y, snap(rect.right) - x, snap(rect.bottom) - y)


def _rounded(rect: Rect, radius: float) -> list[Point]:
    # A hair less than half, so that the corners of a pill never share a point.
    radius = max(min(radius, rect.width / 2 - 0.01, rect.height / 2 - 0.01), 0.01)
    inner = rect.inset(radius)
    corners = [
        (inner.right, inner.bottom),
        (inner.x, inner.bottom),
        inner[:2],
        (inner.right, inner.y),
    ]
    return [
        point
        for quarter, corner in enumerate(corners)
        for point in arc(corner, radius, quarter * pi / 2, (quarter + 1) * pi / 2)
    ]


def _capsule(start: Point, end: Point, radius: float) -> list[Point]:
    heading = atan2(end[1] - start[1], end[0] - start[0])
    return [
        *arc(end, radius, heading - pi / 2, heading + pi / 2),
        *arc(start, radius, heading + pi / 2, heading + 3 * pi / 2),
    ]


def _bands(
    points: Sequence[Point], offsets: Sequence[tuple[float, float]], shade: float
) -> tuple[list[float], list[int]]:
    """Return copies of a closed path, each moved outwards by its offset, joined by triangles."""
    count = len(points)
    outwards = _mitres(points)
    darkness = _BRIGHT + shade / 2
    vertices: list[float] = []
    for offset, opacity in offsets:
        for (x, y), (dx, dy) in zip(points, outwards, strict=True):
            vertices += (x + dx * offset, y + dy * offset, opacity, darkness)
    indices: list[int] = []
    for first in range(0, count * (len(offsets) - 1), count):
        for corner in range(count):
            here, following = first + corner, first + (corner + 1) % count
            indices += (here, following, here + count, following, following + count, here + count)
    return vertices, indices


def _mitres(points: Sequence[Point]) -> list[Point]:
    """Return, for each corner, the step that moves both of its edges outwards by one unit."""
    normals = []
    for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
        length = hypot(x1 - x0, y1 - y0) or 1
        normals.append(((y1 - y0) / length, (x0 - x1) / length))
    mitres = []
    for (ax, ay), (bx, by) in pairwise([normals[-1], *normals]):
        stretch = 1 / max(1 + ax * bx + ay * by, 1 / _LONGEST_MITRE)
        mitres.append(((ax + bx) * stretch, (ay + by) * stretch))
    return mitres


def _mesh(vertices: list[float], indices: list[int], colour: Rgba) -> None:
    Color(*colour)
    Mesh(vertices=vertices, indices=indices, mode="triangles", texture=_ramp())


@cache
def _ramp() -> Texture:
    texture = Texture.create(size=(2, 2))
    texels = bytes([255, 255, 255, 0, 255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255])
    texture.blit_buffer(texels, colorfmt="rgba")
    return texture
