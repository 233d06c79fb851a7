"""The look of the whole window: colours, type and measures, in design units."""

from typing import NamedTuple

Rgba = tuple[float, float, float, float]


def rgb(code: str) -> Rgba:
    """Read a colour written as ``#RRGGBB``."""
    red, green, blue = (channel / 255 for channel in bytes.fromhex(code[1:]))
    return red, green, blue, 1.0


def mix(base: Rgba, other: Rgba, share: float) -> Rgba:
    """Return the colour that lies this share of the way from one to the other."""
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(base, other, strict=True))
    return red, green, blue, alpha


def faded(colour: Rgba, alpha: float) -> Rgba:
    """Return a colour with another opacity."""
    return colour[0], colour[1], colour[2], alpha


BACKGROUND = rgb("#141C26")
PANEL = rgb("#1F2B39")
RAISED = rgb("#2B3B4D")
TEXT = rgb("#F4EEE1")
MUTED = rgb("#9FB0C2")
ACCENT = rgb("#F5B83D")
GOOD = rgb("#5BD38C")
BAD = rgb("#FF7B72")
DANGER = rgb("#C93730")
WHITE = rgb("#FFFFFF")
BLACK = rgb("#000000")
PRESSED = faded(WHITE, 0.16)
"""Lies over whatever a finger is on."""
SCRIM = faded(rgb("#080C12"), 0.74)

BOARD = rgb("#F3E7CB")
PAPER = rgb("#FFFDF6")
INK = rgb("#6E6248")
DIE_EDGE = rgb("#B9B09C")

PLAYER_COLOURS = {
    "yellow": rgb("#F2B705"),
    "green": rgb("#2E9E5B"),
    "red": rgb("#DC3B35"),
    "black": rgb("#2E3138"),
    "blue": rgb("#2F7DE1"),
    "purple": rgb("#9254C8"),
}
AVATAR_COLOURS = {
    "pink": rgb("#D6468F"),
    "teal": rgb("#16949B"),
    "orange": rgb("#DD6B26"),
    "violet": rgb("#8A5BD6"),
    "blue": rgb("#2F6FE1"),
    "lime": rgb("#8BCB4A"),
    "sun": rgb("#F4D04A"),
    "red": rgb("#C62F35"),
    "sky": rgb("#8FD3F4"),
    "brown": rgb("#86593A"),
}
PLAYER_SYMBOLS = {
    "yellow": "dot",
    "green": "triangle",
    "red": "diamond",
    "black": "square",
    "blue": "star",
    "purple": "plus",
}


def on_dark(colour: str) -> Rgba:
    """Return a player's colour for use on a panel, where black would vanish."""
    return MUTED if colour == "black" else PLAYER_COLOURS[colour]


def on_player(colour: str) -> Rgba:
    """Return the colour of a symbol or a letter on a player's colour."""
    return rgb("#5A4300") if colour == "yellow" else WHITE


class Style(NamedTuple):
    """How a piece of text is set."""

    size: float
    colour: Rgba = TEXT
    bold: bool = False

    @property
    def line_height(self) -> float:
        """The distance between two lines."""
        return self.size * 1.36

    def coloured(self, colour: Rgba) -> "Style":
        """Return this style in another colour."""
        return self._replace(colour=colour)


BRAND = Style(42, bold=True)
HEADLINE = Style(30, bold=True)
TITLE = Style(24, bold=True)
HEADING = Style(21, bold=True)
LABEL = Style(18, bold=True)
BODY = Style(18)
DETAIL = Style(17, MUTED)
SMALL = Style(15, MUTED)

MARGIN = 24
GAP = 12
PADDING = 16
RADIUS = 12
PANEL_RADIUS = 18
BUTTON_HEIGHT = 52
ICON_BUTTON = 48
HEADER_HEIGHT = 76
