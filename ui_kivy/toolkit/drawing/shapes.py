"""Shapes with smooth edges.

Each is a mesh whose outermost pixel fades out. Kivy's plain shapes are jagged, and its smooth ones
assume that a unit is a pixel.

Working out a mesh takes far longer than drawing it, so the latest are kept. The common shapes are
worked out around the origin, once for each size, and then moved to their place.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import atan2, ceil, cos, pi, sin, sqrt, tau

from kivy.graphics import Color, Mesh, PopMatrix, PushMatrix, Rectangle, Translate
from kivy.graphics.texture import Texture

from ui_kivy.toolkit.drawing import meshes
from ui_kivy.toolkit.drawing.meshes import Triangles
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.drawing.scale import pixels_per_unit
from ui_kivy.toolkit.theme import Rgba

Path = tuple[Point, ...]
Figure = tuple[Path, ...]
"""Paths around the origin, which can be drawn at any place and in any size."""

_ORIGIN = (0, 0)
_KEPT = 512


def block(rect: Rect, colour: Rgba) -> None:
    """Fill a rectangle with square corners."""
    Color(*colour)
    Rectangle(pos=rect[:2], size=rect[2:])


def rounded_rect(rect: Rect, radius: float, colour: Rgba) -> None:
    """Fill a rectangle with round corners."""
    corner, size = _snapped(rect)
    _draw_at(corner, [_rounded_rect(size, radius, _pixel())], colour)


def frame(rect: Rect, radius: float, width: float, colour: Rgba) -> None:
    """Outline a rectangle with round corners, on its inside."""
    corner, size = _snapped(rect)
    _draw_at(corner, [_frame(size, radius, width, _pixel())], colour)


def disc(centre: Point, radius: float, colour: Rgba, squash: float = 1) -> None:
    """Fill a circle, or an ellipse whose height is scaled by ``squash``."""
    _draw_at(centre, [_disc(radius, squash, _pixel())], colour)


def ball(
    centre: Point, radius: float, colour: Rgba, light: Point, shade: float, squash: float = 1
) -> None:
    """Fill a ``disc`` with the shading of a ``polygon``; the light counts from the centre."""
    rim = tuple(circle(_ORIGIN, radius, squash))
    _draw_at(centre, [_polygon(rim, _pixel(), light, shade)], colour)


def ring(centre: Point, radius: float, width: float, colour: Rgba) -> None:
    """Outline a circle."""
    _draw_at(centre, [_outline(tuple(circle(_ORIGIN, radius)), width, _pixel())], colour)


def area(edge: Sequence[Point], floor: float, colour: Rgba) -> None:
    """Fill everything between a line that runs from left to right and a level below it."""
    _draw([meshes.curtain(edge, floor, _pixel())], colour)


def glow(centre: Point, radius: float, colour: Rgba) -> None:
    """Fill a circle that fades out from its middle to its edge."""
    _draw([meshes.fading(circle(centre, radius), centre)], colour)


def line(points: Sequence[Point], width: float, colour: Rgba) -> None:
    """Draw a line through the points, with round ends and corners. The colour should be opaque."""
    _draw(_lines((tuple(points),), 1, width, _pixel()), colour)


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
    _draw([_polygon(tuple(points), _pixel(), light, shade)], colour)


def outline(points: Sequence[Point], width: float, colour: Rgba) -> None:
    """Draw a closed line through the points."""
    _draw([_outline(tuple(points), width, _pixel())], colour)


def lines(figure: Figure, centre: Point, size: float, width: float, colour: Rgba) -> None:
    """Draw each path of a figure as a ``line``, enlarged by ``size`` around a centre."""
    _draw_at(centre, _lines(figure, size, width, _pixel()), colour)


def polygons(figure: Figure, centre: Point, size: float, colour: Rgba) -> None:
    """Fill each path of a figure as a ``polygon``, enlarged by ``size`` around a centre."""
    _draw_at(centre, _polygons(figure, size, _pixel()), colour)


def circle(centre: Point, radius: float, squash: float = 1) -> list[Point]:
    """Return the points of a circle, or of an ellipse whose height is scaled by ``squash``."""
    x, y = centre
    ways = _directions(0, tau, _steps(tau, radius))[:-1]
    return [(x + radius * across, y + radius * down * squash) for across, down in ways]


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Return enough points on an arc that it looks round. Angles run clockwise from the right."""
    x, y = centre
    ways = _directions(start, end, _steps(abs(end - start), radius))
    return [(x + radius * across, y + radius * down) for across, down in ways]


def _steps(angle: float, radius: float) -> int:
    return max(2, ceil(angle * (1 + sqrt(max(radius, 0) * pixels_per_unit()))))


@lru_cache(maxsize=128)
def _directions(start: float, end: float, steps: int) -> Path:
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    return tuple(zip(map(cos, angles), map(sin, angles), strict=True))


def _pixel() -> float:
    return 1 / pixels_per_unit()


def _snapped(rect: Rect) -> tuple[Point, Point]:
    """Return a rectangle's corner and size, with each edge on the nearest whole pixel."""
    scale = pixels_per_unit()
    x, y = round(rect.x * scale), round(rect.y * scale)
    width, height = round(rect.right * scale) - x, round(rect.bottom * scale) - y
    return (x / scale, y / scale), (width / scale, height / scale)


_polygon = lru_cache(maxsize=_KEPT)(meshes.fan)
_outline = lru_cache(maxsize=_KEPT)(meshes.stroke)


@lru_cache(maxsize=_KEPT)
def _rounded_rect(size: Point, radius: float, pixel: float) -> Triangles:
    return meshes.convex(_rounded(Rect(0, 0, *size), radius), pixel)


@lru_cache(maxsize=_KEPT)
def _frame(size: Point, radius: float, width: float, pixel: float) -> Triangles:
    path = _rounded(Rect(0, 0, *size).inset(width / 2), radius - width / 2)
    return meshes.stroke(path, width, pixel)


@lru_cache(maxsize=_KEPT)
def _disc(radius: float, squash: float, pixel: float) -> Triangles:
    return meshes.convex(circle(_ORIGIN, radius, squash), pixel)


@lru_cache(maxsize=_KEPT)
def _lines(figure: Figure, size: float, width: float, pixel: float) -> list[Triangles]:
    return meshes.joined(
        meshes.convex(_capsule(start, end, width / 2), pixel)
        for path in figure
        for start, end in pairwise(_enlarged(path, size))
    )


@lru_cache(maxsize=_KEPT)
def _polygons(figure: Figure, size: float, pixel: float) -> list[Triangles]:
    return meshes.joined(meshes.fan(_enlarged(path, size), pixel, None, 0) for path in figure)


def _enlarged(path: Path, size: float) -> list[Point]:
    return [(x * size, y * size) for x, y in path]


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
    ahead, aside = radius * cos(heading), radius * sin(heading)
    half = _directions(-pi / 2, pi / 2, _steps(pi, radius))
    cap = [(x * ahead - y * aside, x * aside + y * ahead) for x, y in half]
    return [(end[0] + x, end[1] + y) for x, y in cap] + [
        (start[0] - x, start[1] - y) for x, y in cap
    ]


def _draw_at(place: Point, parts: Iterable[Triangles], colour: Rgba) -> None:
    PushMatrix()
    Translate(*place)
    _draw(parts, colour)
    PopMatrix()


def _draw(parts: Iterable[Triangles], colour: Rgba) -> None:
    Color(*colour)
    for vertices, indices in parts:
        Mesh(vertices=vertices, indices=indices, mode="triangles", texture=_ramp())


@cache
def _ramp() -> Texture:
    texture = Texture.create(size=(2, 2))
    texture.blit_buffer(meshes.RAMP, colorfmt="rgba")
    return texture
