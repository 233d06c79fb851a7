"""The pictures for avatars, as shapes between -1 and 1 in two colours."""

from math import cos, pi, sin, tau
from typing import NamedTuple

from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point
from ui_kivy.toolkit.theme import Rgba

_CORNERS_OF_AN_OVAL = 32


class Part(NamedTuple):
    """A clockwise shape that can be seen whole from its middle. A hole has the disc's colour."""

    points: list[Point]
    is_hole: bool = False


def _shape(*points: Point) -> Part:
    return Part(list(points))


def _box(left: float, top: float, right: float, bottom: float) -> Part:
    return _shape((left, top), (right, top), (right, bottom), (left, bottom))


def _oval(x: float, y: float, across: float, down: float | None = None) -> Part:
    angles = (tau * corner / _CORNERS_OF_AN_OVAL for corner in range(_CORNERS_OF_AN_OVAL))
    return Part([(x + across * cos(angle), y + (down or across) * sin(angle)) for angle in angles])


def _hole(part: Part) -> Part:
    return part._replace(is_hole=True)


def _pair(part: Part) -> list[Part]:
    return [part, part._replace(points=[(-x, y) for x, y in reversed(part.points)])]


def _star() -> Part:
    corners = ((1.1 if corner % 2 == 0 else 0.5, corner * pi / 5) for corner in range(10))
    return Part([(reach * sin(angle), -reach * cos(angle)) for reach, angle in corners])


def _heart() -> Part:
    angles = [tau * step / 48 for step in range(48)]
    heights = [13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t) for t in angles]
    return Part([(sin(t) ** 3, -0.1 - up / 16) for t, up in zip(angles, heights, strict=True)])


SILHOUETTE = [_oval(0, -0.42, 0.44), _oval(0, 0.58, 0.8, 0.42)]

PICTURES: dict[str, list[Part]] = {
    "cat": [
        *_pair(_shape((0.12, -0.5), (0.82, -0.98), (0.88, 0))),
        _oval(0, 0.15, 0.92, 0.76),
        *_pair(_hole(_oval(0.37, 0, 0.11, 0.18))),
        _hole(_shape((-0.14, 0.28), (0.14, 0.28), (0, 0.46))),
        *_pair(_hole(_shape((0.34, 0.38), (0.95, 0.28), (0.9, 0.38)))),
        *_pair(_hole(_shape((0.3, 0.48), (0.82, 0.56), (0.74, 0.66)))),
    ],
    "bear": [
        *_pair(_oval(0.62, -0.58, 0.33)),
        *_pair(_hole(_oval(0.64, -0.6, 0.15))),
        _oval(0, 0.12, 0.84, 0.8),
        *_pair(_hole(_oval(0.33, -0.08, 0.1))),
        _hole(_oval(0, 0.42, 0.36, 0.29)),
        _oval(0, 0.33, 0.15, 0.11),
    ],
    "rabbit": [
        *_pair(_oval(0.3, -0.55, 0.22, 0.58)),
        *_pair(_hole(_oval(0.3, -0.58, 0.08, 0.36))),
        _oval(0, 0.45, 0.68, 0.6),
        *_pair(_hole(_oval(0.27, 0.35, 0.09))),
        _hole(_shape((-0.12, 0.58), (0.12, 0.58), (0, 0.73))),
    ],
    "fish": [
        _shape((0.3, 0), (1.05, -0.55), (1.05, 0.55)),
        _shape((-0.45, -0.45), (0.15, -0.85), (0.15, -0.3)),
        _oval(-0.25, 0, 0.8, 0.55),
        _hole(_oval(-0.62, -0.1, 0.11)),
    ],
    "ladybird": [
        _oval(0, -0.66, 0.4, 0.36),
        _hole(_oval(0, 0.2, 0.9, 0.85)),
        _oval(0, 0.22, 0.84, 0.79),
        _hole(_box(-0.04, -0.6, 0.04, 1.05)),
        *_pair(_hole(_oval(0.36, -0.12, 0.15))),
        *_pair(_hole(_oval(0.54, 0.3, 0.13))),
        *_pair(_hole(_oval(0.28, 0.64, 0.13))),
    ],
    "flower": [
        *(_oval(0.63 * sin(n * 2 * pi / 5), -0.63 * cos(n * 2 * pi / 5), 0.4) for n in range(5)),
        _hole(_oval(0, 0, 0.38)),
        _oval(0, 0, 0.24),
    ],
    "tree": [
        _shape((0, -1.1), (0.52, -0.38), (-0.52, -0.38)),
        _shape((0, -0.75), (0.72, 0.15), (-0.72, 0.15)),
        _shape((0, -0.35), (0.92, 0.68), (-0.92, 0.68)),
        _box(-0.15, 0.6, 0.15, 1.05),
    ],
    "moon": [_oval(0, 0, 0.95), _hole(_oval(0.45, -0.3, 0.78)), _oval(0.55, -0.35, 0.14)],
    "star": [_star()],
    "heart": [_heart()],
    "crown": [
        *_pair(_shape((-0.1, 0.42), (0.95, -0.5), (0.75, 0.42))),
        _shape((0, -0.75), (0.55, 0.42), (-0.55, 0.42)),
        *_pair(_oval(0.93, -0.5, 0.14)),
        _oval(0, -0.75, 0.15),
        _box(-0.75, 0.52, 0.75, 0.76),
    ],
    "car": [
        _shape((-0.42, -0.68), (0.34, -0.68), (0.68, -0.1), (-0.74, -0.1)),
        _shape((-1.08, -0.14), (0.8, -0.14), (1.1, 0.05), (1.1, 0.45), (-1.08, 0.45)),
        _hole(_shape((-0.33, -0.53), (-0.1, -0.53), (-0.1, -0.16), (-0.53, -0.16))),
        _hole(_shape((0.03, -0.53), (0.26, -0.53), (0.47, -0.16), (0.03, -0.16))),
        *_pair(_hole(_oval(0.56, 0.46, 0.35))),
        *_pair(_oval(0.56, 0.46, 0.25)),
    ],
    "rocket": [
        *_pair(_shape((0.25, 0), (0.75, 0.45), (0.75, 0.85), (0.2, 0.5))),
        _shape((0, -1.2), (0.33, -0.68), (-0.33, -0.68)),
        _oval(0, -0.15, 0.43, 0.82),
        _hole(_oval(0, -0.33, 0.19)),
        _shape((-0.18, 0.75), (0.18, 0.75), (0, 1.2)),
    ],
    "boat": [
        _shape((0.04, -1.1), (0.85, 0.25), (0.04, 0.25)),
        _shape((-0.1, -0.72), (-0.1, 0.25), (-0.75, 0.25)),
        _shape((-1, 0.4), (1, 0.4), (0.62, 0.85), (-0.62, 0.85)),
    ],
    "house": [
        _shape((0, -1.02), (1.05, -0.05), (-1.05, -0.05)),
        _box(0.42, -0.85, 0.66, -0.3),
        _box(-0.72, -0.1, 0.72, 0.82),
        _hole(_box(-0.2, 0.2, 0.2, 0.86)),
    ],
}


def paint(picture: list[Part], centre: Point, reach: float, ink: Rgba, ground: Rgba) -> None:
    """Draw a picture that extends this far from its centre, on a ground of this colour."""
    for part in picture:
        shapes.polygons((tuple(part.points),), centre, reach, ground if part.is_hole else ink)
