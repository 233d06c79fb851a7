"""Turns paths into triangles whose outermost pixel fades out.

A vertex is x, y, and a place on a ramp texture: across it fades in, down it darkens. Wherever a
function takes ``pixel``, that is the side of one in design units.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ui_kivy.toolkit.drawing.rect import Point

RAMP = bytes([255, 255, 255, 0, 255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255])
"""The texture's two by two texels, as RGBA."""

# The centres of its texels.
_CLEAR, _SOLID = 0.25, 0.75
_BRIGHT = 0.25
_LONGEST_MITRE = 2.0
# Kivy refuses a mesh with more.
_MOST_INDICES = 65_535


class Triangles(NamedTuple):
    """One mesh, in the form that Kivy takes without a copy. Many may share it: never change it."""

    vertices: "array[float]"
    indices: "array[int]"


def convex(points: Sequence[Point], pixel: float) -> Triangles:
    """Fill a clockwise shape that has no dent."""
    vertices = _bands(points, [(-pixel / 2, _SOLID), (pixel / 2, _CLEAR)])
    return Triangles(array("f", vertices), _convex_indices(len(points)))


def fan(points: Sequence[Point], pixel: float, light: Point | None, shade: float) -> Triangles:
    """Fill a clockwise shape from its middle, or from a light, with the edge darker by a shade."""
    count = len(points)
    vertices = _bands(points, [(-pixel / 2, _SOLID), (pixel / 2, _CLEAR)], shade)
    middle = light or [sum(axis) / count for axis in zip(*points, strict=True)]
    vertices += (*middle, _SOLID, _BRIGHT)
    return Triangles(array("f", vertices), _fan_indices(count, copies=2))


def stroke(points: Sequence[Point], width: float, pixel: float) -> Triangles:
    """Follow a closed path."""
    solid = max(width - pixel, 0) / 2
    bands = [(-solid - pixel, _CLEAR), (-solid, _SOLID), (solid, _SOLID), (solid + pixel, _CLEAR)]
    return Triangles(array("f", _bands(points, bands)), _band_indices(len(points), len(bands)))


def fading(rim: Sequence[Point], centre: Point) -> Triangles:
    """Fill a shape that fades out from a centre to its rim."""
    vertices = [value for point in rim for value in (*point, _CLEAR, _BRIGHT)]
    vertices += (*centre, _SOLID, _BRIGHT)
    return Triangles(array("f", vertices), _fan_indices(len(rim), copies=1))


def curtain(edge: Sequence[Point], floor: float, pixel: float) -> Triangles:
    """Fill everything between a line that runs from left to right and a level below it."""
    vertices: list[float] = []
    for x, y in edge:
        for level, opacity in ((y - pixel, _CLEAR), (y, _SOLID), (floor, _SOLID)):
            vertices += (x, level, opacity, _BRIGHT)
    corners = (0, 3, 1, 1, 3, 4, 1, 4, 2, 2, 4, 5)
    indices = [3 * at + corner for at in range(len(edge) - 1) for corner in corners]
    return Triangles(array("f", vertices), array("H", indices))


def joined(parts: Iterable[Triangles]) -> list[Triangles]:
    """Return as few meshes as draw the same, since each costs a call to OpenGL in every frame."""
    wholes: list[Triangles] = []
    for part in parts:
        if not wholes or len(wholes[-1].indices) + len(part.indices) > _MOST_INDICES:
            wholes.append(Triangles(array("f"), array("H")))
        vertices, indices = wholes[-1]
        first = len(vertices) // 4
        indices.fromlist([first + index for index in part.indices])
        vertices.extend(part.vertices)
    return wholes


def _bands(
    points: Sequence[Point], offsets: Sequence[tuple[float, float]], shade: float = 0
) -> list[float]:
    """Return copies of a closed path, each moved outwards by its offset and with its opacity."""
    # As complex numbers, because Python adds and scales those much faster than pairs.
    corners = [complex(x, y) for x, y in points]
    outwards = _mitres(corners)
    vertices: list[float] = []
    for offset, opacity in offsets:
        moved = [corner + step * offset for corner, step in zip(corners, outwards, strict=True)]
        band = [0, 0, opacity, _BRIGHT + shade / 2] * len(corners)
        band[0::4] = [corner.real for corner in moved]
        band[1::4] = [corner.imag for corner in moved]
        vertices += band
    return vertices


def _mitres(corners: Sequence[complex]) -> list[complex]:
    """Return, for each corner, the step that moves both of its edges outwards by one unit."""
    edges = [end - start for start, end in pairwise([corners[-1], *corners, corners[0]])]
    normals = [edge * -1j / (abs(edge) or 1) for edge in edges]
    least = 1 / _LONGEST_MITRE
    return [
        (a + b) / (share if (share := 1 + (a * b.conjugate()).real) > least else least)
        for a, b in pairwise(normals)
    ]


@lru_cache(maxsize=256)
def _band_indices(count: int, copies: int) -> "array[int]":
    """Join each copy of a path with so many corners to the next."""
    indices: list[int] = []
    for first in range(0, count * (copies - 1), count):
        for corner in range(count):
            here, following = first + corner, first + (corner + 1) % count
            indices += (here, following, here + count, following, following + count, here + count)
    return array("H", indices)


@lru_cache(maxsize=256)
def _fan_indices(count: int, copies: int) -> "array[int]":
    """Join the copies, and the first of them to the vertex that follows the last."""
    middle = count * copies
    spokes = [index for corner in range(count) for index in (middle, corner, (corner + 1) % count)]
    return _band_indices(count, copies) + array("H", spokes)


@lru_cache(maxsize=256)
def _convex_indices(count: int) -> "array[int]":
    """Join two copies, and fill the first by cutting off every other corner until none is left.

    A fan would do, but its long slivers take much longer to draw without a graphics card.
    """
    indices: list[int] = []
    corners = list(range(count))
    while len(corners) > 2:
        for at in range(1, len(corners), 2):
            indices += (corners[at - 1], corners[at], corners[(at + 1) % len(corners)])
        corners = corners[::2]
    return _band_indices(count, 2) + array("H", indices)
