"""Icons, drawn as shapes because the bundled font has few symbols."""

from functools import cache
from math import cos, pi, sin

from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point
from ui_kivy.toolkit.theme import Rgba

_Parts = list[list[Point]]


def _mirrored(figure: _Parts) -> _Parts:
    return [[(-x, y) for x, y in reversed(part)] for part in figure]


def _loop(centre: Point, radius: float) -> list[Point]:
    angles = (step * pi / 10 for step in range(21))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


def _bar(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _star() -> list[Point]:
    corners = ((1.15 if corner % 2 == 0 else 0.5, corner * pi / 5) for corner in range(10))
    return [(reach * sin(angle), -reach * cos(angle)) for reach, angle in corners]


def _arc(radius: float, first: int, last: int) -> list[Point]:
    """Return an arc between two of 24 steps round the middle, clockwise from the right."""
    angles = (step * pi / 12 for step in range(first, last + 1))
    return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


# All figures reach from about -1 to 1.
_NEXT: _Parts = [[(-0.35, -0.8), (0.45, 0), (-0.35, 0.8)]]
_LAST: _Parts = [[(-0.7, -0.8), (0.1, 0), (-0.7, 0.8)], [(0.7, -0.8), (0.7, 0.8)]]
_NEXT_MARK: _Parts = [
    [(-0.9, -0.7), (-0.2, 0), (-0.9, 0.7)],
    [(0.1, -0.7), (0.8, 0), (0.1, 0.7)],
]
_UNDO: _Parts = [
    [(-0.4, -0.9), (-0.9, -0.4), (-0.4, 0.1)],
    [
        (-0.9, -0.4),
        *((0.3 + 0.6 * sin(turn * pi / 8), 0.2 - 0.6 * cos(turn * pi / 8)) for turn in range(9)),
        (-0.3, 0.8),
    ],
]
_LINES: dict[str, _Parts] = {
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "bulb": [
        [
            (-0.3, 0.55),
            *(
                (0.68 * sin(turn * pi / 7), -0.35 - 0.68 * cos(turn * pi / 7))
                for turn in range(-5, 6)
            ),
            (0.3, 0.55),
            (-0.3, 0.55),
        ],
        [(-0.22, 0.98), (0.22, 0.98)],
    ],
    "next": _NEXT,
    "previous": _mirrored(_NEXT),
    "last": _LAST,
    "first": _mirrored(_LAST),
    "next-mark": _NEXT_MARK,
    "previous-mark": _mirrored(_NEXT_MARK),
    "down": [[(-0.7, -0.3), (0, 0.4), (0.7, -0.3)]],
    "help": [
        [
            *((0.5 * cos(turn * pi / 6), 0.5 * sin(turn * pi / 6) - 0.45) for turn in range(-6, 3)),
            (0, 0.15),
            (0, 0.35),
        ],
        [(0, 0.88), (0, 0.92)],
    ],
    "check": [[(-0.85, 0.05), (-0.25, 0.65), (0.85, -0.7)]],
    "close": [[(-0.7, -0.7), (0.7, 0.7)], [(-0.7, 0.7), (0.7, -0.7)]],
    "menu": [[(-0.85, y), (0.85, y)] for y in (-0.65, 0, 0.65)],
    "more": [[(-0.7, 0), (0.7, 0)], [(0, -0.7), (0, 0.7)]],
    "less": [[(-0.7, 0), (0.7, 0)]],
    "fullscreen": [
        [(x * 0.85, y * 0.35), (x * 0.85, y * 0.85), (x * 0.35, y * 0.85)]
        for x in (-1, 1)
        for y in (-1, 1)
    ],
    "empty-star": [[*_star(), _star()[0]]],
    "search": [_loop((-0.2, -0.2), 0.68), [(0.3, 0.3), (0.92, 0.92)]],
    "people": [
        _loop((-0.3, -0.42), 0.4),
        [(-1.05, 0.85), (-0.85, 0.45), (-0.3, 0.28), (0.25, 0.45), (0.45, 0.85)],
        [(0.45, -0.8), (0.72, -0.6), (0.72, -0.25), (0.45, -0.05)],
        [(0.7, 0.35), (0.98, 0.52), (1.1, 0.85)],
    ],
    "backspace": [
        [(-1.1, 0), (-0.5, -0.75), (1.05, -0.75), (1.05, 0.75), (-0.5, 0.75), (-1.1, 0)],
        [(-0.05, -0.28), (0.5, 0.28)],
        [(-0.05, 0.28), (0.5, -0.28)],
    ],
    "folder": [
        [(-1, 0.75), (-1, -0.75), (-0.3, -0.75), (0, -0.4), (1, -0.4), (1, 0.75), (-1, 0.75)]
    ],
    "file": [[(-0.7, 0.95), (-0.7, -0.95), (0.2, -0.95), (0.7, -0.45), (0.7, 0.95), (-0.7, 0.95)]],
    "picture": [
        [*_bar(-1, -0.8, 1, 0.8), (-1, -0.8)],
        [(-1, 0.55), (-0.4, -0.05), (0.1, 0.45), (0.45, 0.15), (1, 0.6)],
        [(0.45, -0.36), (0.45, -0.34)],
    ],
    "home": [
        [
            (0, -0.95),
            (0.9, -0.1),
            (0.7, -0.1),
            (0.7, 0.85),
            (-0.7, 0.85),
            (-0.7, -0.1),
            (-0.9, -0.1),
            (0, -0.95),
        ]
    ],
    "clock": [_arc(0.95, 0, 24), [(0, -0.5), (0, 0.05), (0.4, 0.3)]],
    "again": [_arc(0.85, 2, 22), [(0.9, -0.95), (0.9, -0.35), (0.3, -0.35)]],
    "die": [
        [*_bar(-0.9, -0.9, 0.9, 0.9), (-0.9, -0.9)],
        *([(at, at), (at, at + 0.02)] for at in (-0.42, 0, 0.42)),
    ],
    "curve": [[(-0.9, 0.7), (-0.35, -0.1), (0.15, 0.35), (0.9, -0.75)]],
    "phone": [[*_bar(-0.55, -0.95, 0.55, 0.95), (-0.55, -0.95)], [(0, 0.55), (0, 0.57)]],
    "screen": [[*_bar(-0.95, -0.8, 0.95, 0.45), (-0.95, -0.8)], [(-0.45, 0.88), (0.45, 0.88)]],
    "eye": [
        *([(x / 5, side * 0.62 * cos(x * pi / 10)) for x in range(-5, 6)] for side in (-1, 1)),
        _loop((0, 0), 0.12),
    ],
    "copy": [
        [*_bar(-0.85, -0.4, 0.35, 0.95), (-0.85, -0.4)],
        [(-0.3, -0.95), (0.85, -0.95), (0.85, 0.4)],
    ],
    "shift": [[(-0.7, 0), (0, -0.8), (0.7, 0)], [(0, -0.8), (0, 0.85)]],
    "pencil": [[(-0.8, 0.8), (-0.7, 0.2), (0.35, -0.85), (0.85, -0.35), (-0.2, 0.7), (-0.8, 0.8)]],
}
_FILLED: dict[str, _Parts] = {
    "play": [[(-0.6, -0.95), (1.0, 0), (-0.6, 0.95)]],
    "crown": [
        [(-1, -0.6), (-0.45, 0), (0, -0.85), (0.45, 0), (1, -0.6), (0.8, 0.75), (-0.8, 0.75)]
    ],
    "paw": [
        _loop((0, 0.45), 0.58)[:-1],
        *(_loop((x, -0.18), 0.27)[:-1] for x in (-0.82, 0.82)),
        *(_loop((x, -0.68), 0.29)[:-1] for x in (-0.34, 0.34)),
    ],
    "apple": [
        *(_loop((x, 0.2), 0.68)[:-1] for x in (-0.27, 0.27)),
        *(_loop((x, 0.6), 0.42)[:-1] for x in (-0.22, 0.22)),
        [(0, -0.55), (0.15, -1), (0.6, -1.12), (0.45, -0.68)],
    ],
    "tree": [
        [(0, -1.1), (0.62, -0.15), (-0.62, -0.15)],
        [(0, -0.6), (0.92, 0.62), (-0.92, 0.62)],
        _bar(-0.16, 0.55, 0.16, 1.08),
    ],
    "boat": [
        [(0, -1.1), (0.9, 0.28), (0, 0.28)],
        [(-0.2, -0.65), (-0.2, 0.28), (-0.82, 0.28)],
        [(-1.08, 0.48), (1.08, 0.48), (0.68, 1), (-0.68, 1)],
    ],
    "pause": [_bar(-0.75, -0.85, -0.2, 0.85), _bar(0.2, -0.85, 0.75, 0.85)],
    "dot": [_arc(0.8, 0, 23)],
    "triangle": [[(0, -1), (1, 0.7), (-1, 0.7)]],
    "diamond": [[(0, -1.1), (1.1, 0), (0, 1.1), (-1.1, 0)]],
    "square": [_bar(-0.75, -0.75, 0.75, 0.75)],
    "star": [_star()],
    "plus": [_bar(-1, -0.3, 1, 0.3), _bar(-0.3, -1, 0.3, 1)],
}


def icon(name: str, centre: Point, reach: float, colour: Rgba) -> None:
    """Draw an icon that extends this far from its centre."""
    if name in _LINES:
        shapes.lines(_figure(name), centre, reach, reach * 0.26, colour)
    else:
        shapes.polygons(_figure(name), centre, reach, colour)


@cache
def _figure(name: str) -> shapes.Figure:
    return tuple(map(tuple, _LINES.get(name) or _FILLED[name]))
