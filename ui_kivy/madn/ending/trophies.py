"""The large pawn, its crown and the medals."""

from collections.abc import Callable, Iterable
from math import cos, pi, sin

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.theme import Style, mix

CROWN_HEIGHT = 0.24
"""How far a crown rises above its pawn, in the pawn's heights."""

_METALS = {1: theme.ACCENT, 2: theme.rgb("#CBD5DF"), 3: theme.rgb("#D59A5B")}
_NO_METAL = mix(theme.RAISED, theme.MUTED, 0.35)
_CROWN_TIPS = ((-0.19, -0.2), (0, -0.25), (0.19, -0.2))

_Placing = Callable[[Iterable[Point]], list[Point]]


def draw_pawn(foot: Point, height: float, colour: str, tilt: float = 0) -> None:
    """Draw a pawn on a point. One that is tilted clockwise by an angle is in flight."""
    at = _placing(foot, height, tilt)
    fill = theme.PLAYER_COLOURS[colour]
    fill = mix(fill, theme.WHITE, 0.12) if colour == "black" else fill
    edge, rim = mix(fill, theme.BLACK, 0.48), max(height * 0.018, 1)
    if not tilt:
        shadow = shapes.circle((foot[0] + height * 0.02, foot[1]), height * 0.37, 0.2)
        shapes.polygon(shadow, theme.faded(theme.BLACK, 0.22))
    base = [(0.34 * cos(s * pi / 16), -0.06 + 0.09 * sin(s * pi / 16)) for s in range(17)]
    flank = [_flank(step / 10) for step in range(1, 11)]
    body = at([*base, *((-x, y) for x, y in flank), *reversed(flank)])
    shapes.polygon(body, fill, light=at([(-0.04, -0.25)])[0], shade=0.08)
    shaded = [*base[:7], *((x * 0.42, y) for x, y in flank), *reversed(flank)]
    shapes.polygon(at(shaded), mix(fill, theme.BLACK, 0.2), light=at([(0.2, -0.16)])[0])
    shapes.outline(body, rim, edge)
    gleam = at((-x * 0.7, y) for x, y in flank[1:8])
    shapes.line(gleam, height * 0.026, mix(fill, theme.WHITE, 0.32))
    head, shine, symbol = at([(0, -0.79), (-0.07, -0.86), (0, -0.2)])
    shapes.polygon(shapes.circle(head, height * 0.205), fill, light=shine, shade=0.14)
    shapes.ring(head, height * 0.205, rim, edge)
    shapes.disc(shine, height * 0.048, mix(fill, theme.WHITE, 0.7))
    icon(theme.PLAYER_SYMBOLS[colour], symbol, height * 0.095, theme.on_player(colour))


def draw_crown(foot: Point, height: float) -> None:
    """Draw a crown on the head of the pawn that has this foot and height."""
    at = _placing((foot[0] - height * 0.02, foot[1] - height * 0.95), height, -0.14)
    left, middle, right = _CROWN_TIPS
    crown = at([left, (-0.08, -0.11), middle, (0.08, -0.11), right, (0.15, 0), (-0.15, 0)])
    edge, rim = mix(theme.ACCENT, theme.BLACK, 0.45), max(height * 0.015, 1)
    jewel = at([(0, -0.07)])[0]
    shapes.polygon(crown, theme.ACCENT, light=jewel)
    shapes.outline(crown, rim, edge)
    for tip in at(_CROWN_TIPS):
        shapes.disc(tip, height * 0.022 + rim, edge)
        shapes.disc(tip, height * 0.022, theme.ACCENT)
    shapes.disc(jewel, height * 0.027, theme.PLAYER_COLOURS["red"])


def draw_medal(centre: Point, radius: float, place: int, earned: bool) -> None:
    """Draw a place's number, on gold, silver or bronze if it has been earned."""
    metal = _METALS.get(place) if earned else None
    shapes.disc(centre, radius, metal or _NO_METAL)
    if metal is not None:
        shapes.ring(centre, radius * 0.8, radius * 0.06, mix(metal, theme.BLACK, 0.2))
    style = Style(radius * 1.1, theme.TEXT if metal is None else theme.BACKGROUND, bold=True)
    text.write(str(place), Rect.around(centre, 2 * radius, 2 * radius), style, "centre")


def _flank(share: float) -> Point:
    """Return a point of the body's right edge, from the base at 0 to the neck at 1."""
    return 0.34 - 0.25 * share - 0.018 * sin(share * pi), -0.06 - 0.58 * share


def _placing(origin: Point, size: float, tilt: float) -> _Placing:
    across, down = size * cos(tilt), size * sin(tilt)
    return lambda points: [
        (origin[0] + x * across - y * down, origin[1] + x * down + y * across) for x, y in points
    ]
