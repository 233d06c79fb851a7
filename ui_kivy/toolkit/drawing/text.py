"""Text, set at the window's real resolution and never outside the room it is given."""

from functools import lru_cache
from typing import Literal

from kivy.core.text import Label as CoreLabel
from kivy.graphics import Color, Rectangle
from kivy.graphics.texture import Texture

from core.support.text import printable
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.drawing.scale import pixels_per_unit, snap
from ui_kivy.toolkit.theme import Style

Align = Literal["left", "centre", "right"]

_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SHRINK_STEPS = (1.0, 0.93, 0.86, 0.8, 0.74)
_ROBOTO_ENDS = "\u052f"
_ROBOTO_PUNCTUATION = set("–—‘’‚“”„…•€−")


def write(text: str, rect: Rect, style: Style, align: Align = "left") -> None:
    """Write one line, vertically centred. If it is too long it shrinks, and then is shortened."""
    if not text:
        return
    text = printable(text)
    for share in _SHRINK_STEPS:
        fitted = style._replace(size=style.size * share)
        if width_of(text, fitted) <= rect.width + 0.5:
            break
    else:
        text = shortened(text, rect.width, fitted)
    texture = _texture(text, _pixel_size(fitted), fitted.bold)
    width, height = (side / pixels_per_unit() for side in texture.size)
    x = snap(rect.x + (rect.width - width) * _SHARE_BEFORE[align])
    y = snap(rect.y + (rect.height - height) / 2)
    Color(*style.colour)
    # The negative height turns the picture upright, since y grows downwards here.
    Rectangle(texture=texture, pos=(x, y + height), size=(width, -height))


def paragraph(text: str, rect: Rect, style: Style, align: Align = "left") -> None:
    """Write wrapped lines, vertically centred, shrinking them if they need too much height."""
    for share in _SHRINK_STEPS:
        fitted = style._replace(size=style.size * share)
        lines = wrap(text, rect.width, fitted)
        room = max(1, int((rect.height + 1) / fitted.line_height))
        if len(lines) <= room:
            break
    else:
        lines = [*lines[: room - 1], " ".join(lines[room - 1 :])]
    block = Rect.around(rect.centre, rect.width, len(lines) * fitted.line_height)
    for content, row in zip(lines, block.rows(len(lines)), strict=True):
        write(content, row, fitted, align)


def wrap(text: str, width: float, style: Style) -> list[str]:
    """Break text into lines of at most this width; a word that is wider is broken too."""
    return [line for part in text.split("\n") for line in _wrap_paragraph(part, width, style)]


def _wrap_paragraph(text: str, width: float, style: Style) -> list[str]:
    lines = [""]
    for word in printable(text).split(" "):
        joined = f"{lines[-1]} {word}".lstrip()
        if width_of(joined, style) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for character in word:
            if lines[-1] and width_of(lines[-1] + character, style) > width:
                lines.append("")
            lines[-1] += character
    return lines


def shortened(text: str, width: float, style: Style) -> str:
    """Return as much of the text as fits, with an ellipsis."""
    while text and width_of(f"{text}…", style) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def width_of(text: str, style: Style) -> float:
    """Return the width of one line."""
    text = printable(text)
    font = _font(_family(text), _pixel_size(style), style.bold)
    return float(font.get_extents(text)[0]) / pixels_per_unit()


def _pixel_size(style: Style) -> int:
    return max(1, round(style.size * pixels_per_unit()))


def _family(text: str) -> str:
    in_roboto = all(c <= _ROBOTO_ENDS or c in _ROBOTO_PUNCTUATION for c in text)
    return "Roboto" if in_roboto else "data/fonts/DejaVuSans.ttf"


@lru_cache(maxsize=64)
def _font(family: str, pixels: int, bold: bool) -> CoreLabel:
    return CoreLabel(font_name=family, font_size=pixels, bold=bold)


@lru_cache(maxsize=512)
def _texture(text: str, pixels: int, bold: bool) -> Texture:
    label = CoreLabel(text=text, font_name=_family(text), font_size=pixels, bold=bold)
    label.refresh()
    return label.texture
