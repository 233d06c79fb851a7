"""Text, set at the window's real resolution and never outside the room it is given."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Literal

from kivy.core.text import Label as CoreLabel
from kivy.graphics import Color, Rectangle
from kivy.graphics.texture import Texture

from ui_kivy.toolkit.drawing.direction import drawing_order, reads_leftwards
from ui_kivy.toolkit.drawing.invisibles import one_line, without_invisibles
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.drawing.scale import pixels_per_unit, snap
from ui_kivy.toolkit.theme import Style

Align = Literal["left", "centre", "right"]

_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SHRINK_STEPS = (1.0, 0.93, 0.86, 0.8, 0.74)
_TIGHT_LINE = 1.12
# More characters than any line or any screen holds. What lies beyond is never even measured.
_LONGEST_LINE = 600
_LONGEST_TEXT = 4000
_ROBOTO_ENDS = "\u052f"
_ROBOTO_PUNCTUATION = set("–—‘’‚“”„…•€−")


def write(text: str, rect: Rect, style: Style, align: Align = "left") -> None:
    """Write one line, vertically centred. If it is too long it shrinks, and then is shortened."""
    text = _capped(text, _LONGEST_LINE)
    if not width_of(text, style):
        return
    for share in _SHRINK_STEPS:
        fitted = style._replace(size=style.size * share)
        if width_of(text, fitted) <= rect.width + 0.5:
            break
    else:
        text = shortened(text, rect.width, fitted)
    texture = _texture(_glyphs(text), _pixel_size(fitted), fitted.bold)
    width, height = (side / pixels_per_unit() for side in texture.size)
    x = snap(rect.x + (rect.width - width) * _SHARE_BEFORE[align])
    y = snap(rect.y + (rect.height - height) / 2)
    Color(*style.colour)
    # The negative height turns the picture upright, since y grows downwards here.
    Rectangle(texture=texture, pos=(x, y + height), size=(width, -height))


def paragraph(
    text: str, rect: Rect, style: Style, align: Align = "left", keep_breaks: bool = False
) -> None:
    """Write wrapped lines, vertically centred, shrinking them if they need too much height.

    Line breaks count as spaces unless they are to be kept, because a name may bring its own.
    """
    text = _capped(text, _LONGEST_TEXT)
    if not keep_breaks:
        text = one_line(text)
    for share in _SHRINK_STEPS:
        fitted = style._replace(size=style.size * share)
        room = max(1, int((rect.height + 1) / fitted.line_height))
        # Two lines too many are sure to overflow the last one, which then ends in an ellipsis.
        lines = list(islice(_lines(text, rect.width, fitted), room + 2))
        if len(lines) <= room:
            break
    else:
        lines = [*lines[: room - 1], " ".join(lines[room - 1 :])]
    block = Rect.around(rect.centre, rect.width, len(lines) * fitted.line_height)
    for content, row in zip(lines, block.rows(len(lines)), strict=True):
        write(content, row, fitted, align)


def one_or_two_lines(text: str, rect: Rect, style: Style, align: Align = "left") -> None:
    """Write a name or a phrase: on two lines where one would get small, but never break a word."""
    lines = halves(text, rect.width, style)
    if len(lines) > 1:
        size = min(style.size * _SHRINK_STEPS[1], rect.height / (2 * _TIGHT_LINE))
        widest = max(width_of(line, style._replace(size=size)) for line in lines)
        style = style._replace(size=size * max(_SHRINK_STEPS[2], min(1, rect.width / widest)))
        rect = rect.centred(rect.width, 2 * _TIGHT_LINE * style.size)
    for line, row in zip(lines, rect.rows(len(lines)), strict=True):
        write(line, row, style, align)


def halves(text: str, width: float, style: Style) -> list[str]:
    """Return a text that nearly fits, or else its most even parts at a space or a hyphen."""
    text = one_line(_capped(text, _LONGEST_LINE)).strip()
    if width_of(text, style) * _SHRINK_STEPS[2] <= width:
        return [text]
    ends = (end for end, letter in enumerate(text[:-1], 1) if letter in " -")
    return min(
        ([text[:end].strip(), text[end:].strip()] for end in ends),
        key=lambda parts: max(width_of(part, style) for part in parts),
        default=[text],
    )


def wrap(text: str, width: float, style: Style) -> list[str]:
    """Break text into lines of at most this width; a word that is wider is broken too."""
    return list(_lines(_capped(text, _LONGEST_TEXT), width, style))


def shortened(text: str, width: float, style: Style) -> str:
    """Return as much of the text's beginning as fits, with an ellipsis."""
    count = most_that_fit(lambda count: f"{text[:count]}…", len(text), width, style)
    return f"{text[:count].rstrip()}…"


def ending(text: str, width: float, style: Style) -> str:
    """Return the text, or as much of its end as fits, after an ellipsis."""
    if width_of(text, style) <= width:
        return text
    count = most_that_fit(lambda count: f"…{text[-count:]}", len(text), width, style)
    return f"…{text[len(text) - count :]}"


def most_that_fit(piece: Callable[[int], str], most: int, width: float, style: Style) -> int:
    """Return the largest count, up to ``most``, for which ``piece(count)`` is narrow enough."""
    counts = range(1, min(most, _LONGEST_LINE) + 1)
    return bisect_right(counts, width, key=lambda count: width_of(piece(count), style))


def width_of(text: str, style: Style) -> float:
    """Return the width of one line."""
    pixels = _extent(_capped(text, _LONGEST_LINE), _pixel_size(style), style.bold)
    return pixels / pixels_per_unit()


def offset_of(index: int, line: str, style: Style) -> float:
    """Return how far from a line's left end a cursor stands that is before this character."""
    font = _font(_family(_glyphs(line)), _pixel_size(style), style.bold)
    before = float(font.get_extents(_glyphs(line[:index]))[0]) / pixels_per_unit()
    return width_of(line, style) - before if reads_leftwards(line) else before


def _lines(text: str, width: float, style: Style) -> Iterator[str]:
    for part in text.split("\n"):
        line = ""
        for word in one_line(part).split(" "):
            joined = f"{line} {word}".lstrip()
            if width_of(joined, style) <= width:
                line = joined
                continue
            if line:
                yield line
            line = word
            while (count := _fitting_start(line, width, style)) < len(line):
                yield line[:count]
                line = line[count:]
        yield line


def _fitting_start(word: str, width: float, style: Style) -> int:
    if len(word) <= _LONGEST_LINE and width_of(word, style) <= width:
        return len(word)
    return max(1, most_that_fit(lambda count: word[:count], len(word), width, style))


def _capped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}…"


def _glyphs(text: str) -> str:
    return without_invisibles(drawing_order(one_line(_capped(text, _LONGEST_LINE))))


@lru_cache(maxsize=4096)
def _extent(line: str, pixels: int, bold: bool) -> int:
    glyphs = _glyphs(line)
    return int(_font(_family(glyphs), pixels, bold).get_extents(glyphs)[0])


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
