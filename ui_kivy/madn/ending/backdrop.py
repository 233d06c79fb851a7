"""What lies behind the podium: rays of light, and confetti that stands still."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import copysign, cos, inf, sin, sqrt, tau
from random import Random

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point, Rect

_RAYS = 16
_POINTS_ACROSS_A_RAY = 32
_FLAKE_SPACING = 54
_FLAKE_COLOURS = [hue for name, hue in theme.PLAYER_COLOURS.items() if name != "black"]


def draw_rays(rect: Rect, centre: Point, colour: theme.Rgba) -> None:
    """Draw rays from a point to the edge of a panel."""
    for ray in range(_RAYS):
        shapes.polygon(_ray(rect, centre, ray), colour)


def draw_flakes(rect: Rect, keep_clear: Sequence[Rect]) -> None:
    """Scatter confetti, the same every time, one flake to a cell so that none touch."""
    columns, rows = (max(1, round(side / _FLAKE_SPACING)) for side in rect[2:])
    for column, row in product(range(columns), range(rows)):
        chance = Random(f"{column} {row}")
        x = rect.x + (column + chance.uniform(0.15, 0.85)) * rect.width / columns
        y = rect.y + (row + chance.uniform(0.15, 0.85)) * rect.height / rows
        if chance.random() < 0.8 and not any(r.inset(-12).contains((x, y)) for r in keep_clear):
            _draw_flake((x, y), chance)


def _draw_flake(centre: Point, chance: Random) -> None:
    angle, colour = chance.uniform(0, tau), chance.choice(_FLAKE_COLOURS)

    def turned(points: Sequence[Point]) -> list[Point]:
        across, down = cos(angle), sin(angle)
        return [
            (centre[0] + x * across - y * down, centre[1] + x * down + y * across)
            for x, y in points
        ]

    match chance.randrange(6):
        case 0:
            shapes.disc(centre, 4.5, colour)
        case 1:
            shapes.polygon(turned([(0, -7), (6, 5), (-6, 5)]), colour)
        case 2:
            shapes.line(turned([(x, 3 * sin(x * 0.6)) for x in range(-10, 11, 2)]), 3, colour)
        case _:
            shapes.polygon(turned([(-7, -4), (7, -4), (7, 4), (-7, 4)]), colour)


@lru_cache(maxsize=2 * _RAYS)
def _ray(rect: Rect, centre: Point, number: int) -> list[Point]:
    shares = (number + step / _POINTS_ACROSS_A_RAY / 2 for step in range(_POINTS_ACROSS_A_RAY + 1))
    return [centre, *(_edge(rect, centre, tau * share / _RAYS) for share in shares)]


def _edge(rect: Rect, start: Point, angle: float) -> Point:
    """Return where a ray leaves a panel with round corners."""
    radius, across, down = theme.PANEL_RADIUS, cos(angle), sin(angle)
    # The two edges that it is heading for, seen from its start.
    side = (rect.right if across > 0 else rect.x) - start[0]
    level = (rect.bottom if down > 0 else rect.y) - start[1]
    reach = min(side / across if across else inf, level / down if down else inf)
    if abs(side - reach * across) < radius and abs(level - reach * down) < radius:
        x, y = side - copysign(radius, across), level - copysign(radius, down)
        reach = x * across + y * down + sqrt(max(0, radius**2 - (x * down - y * across) ** 2))
    return start[0] + reach * across, start[1] + reach * down
