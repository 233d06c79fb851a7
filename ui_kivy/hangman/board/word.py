"""The word's slots, wrapped to fit, with the clue and the count of misses."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from core.hangman.letters import capital, given, glyphs
from core.hangman.public_view import PublicView
from core.hangman.wording import length_line, misses_caption
from core.support.language import _
from ui_kivy.hangman.board.balloons import COLOURS, draw_balloon
from ui_kivy.hangman.board.topics import draw_topic
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect

MISS = theme.rgb("#FF7A70")

_WIDEST_SLOT = 64
_WIDEST_TILE = 96
_NARROWEST_UNBROKEN_SLOT = 36
_SLOT_HEIGHT = 1.3


def slot_places(
    rect: Rect, slots: Sequence[str | None], widest: float = _WIDEST_SLOT
) -> list[Rect]:
    """Return each slot's place: on one line while that is readable, else on as few as it takes."""
    layouts = [_lines(slots, ceil(len(slots) / count)) for count in range(1, len(slots) + 1)]

    def width_of(lines: list[range]) -> float:
        across, down = rect.width / max(map(len, lines)), rect.height / len(lines) / _SLOT_HEIGHT
        return min(across, down, widest)

    readable = (lines for lines in layouts if width_of(lines) >= _NARROWEST_UNBROKEN_SLOT)
    lines = next(readable, None) or max(layouts, key=width_of)
    width = width_of(lines)
    rows = rect.centred(rect.width, len(lines) * width * _SLOT_HEIGHT).rows(len(lines))
    return [
        cell
        for line, row in zip(lines, rows, strict=True)
        for cell in row.centred(len(line) * width, row.height).columns(len(line))
    ]


def broken_after(places: Sequence[Rect], slots: Sequence[str | None]) -> list[int]:
    """Return the slots that end a line in the middle of a word."""
    return [
        at
        for at, (place, following) in enumerate(pairwise(places))
        if following.y > place.y and slots[at] not in (" ", "-") and slots[at + 1] != " "
    ]


def draw_word(rect: Rect, view: PublicView, result: str = "") -> None:
    """Draw the panel: heading, clue, slots and misses. A result replaces the player's own."""
    shapes.rounded_rect(rect, theme.PANEL_RADIUS, theme.PANEL)
    inner = rect.inset(theme.MARGIN, min(theme.MARGIN, rect.height / 16))
    heading, inner = inner.cut_top(min(60, inner.height * (0.15 if view.clue else 0.18)))
    misses, slots = inner.cut_bottom(min(84, inner.height * (0.28 if view.clue else 0.32)), 6)
    if view.drawn_clue:
        clue, slots = slots.cut_top(min(120, slots.height * 0.42), 4)
        if view.word is not None and not view.won:
            # "The word was:" must lead to the word, not to its clue.
            clue, heading = clue._replace(y=heading.y), heading._replace(y=heading.y + clue.height)
        _draw_clue(clue, view.drawn_clue)
    _draw_heading(heading, view, result)
    solution = glyphs(view.word) if view.word else view.slots
    places = slot_places(slots, view.slots, _WIDEST_TILE if view.capitals else _WIDEST_SLOT)
    shown = given(view.slots)
    for slot, glyph, place, is_given in zip(view.slots, solution, places, shown, strict=True):
        _draw_slot(place, glyph, slot is not None, not is_given, view)
    for at in broken_after(places, view.slots):
        end = places[at]
        icon("next", (end.x + end.width + 10, end.centre[1]), 8, theme.ACCENT)
    words, marks = misses.cut_top(misses.height * (0.4 if view.balloons else 0.5))
    count = misses_caption(view)
    text.write(count, words, theme.Style(min(21, misses.height * 0.35), bold=True), "centre")
    (_draw_balloons_left if view.balloons else _draw_dots)(marks, view)


def _draw_clue(rect: Rect, clue: str) -> None:
    """Write the clue as large as the room allows."""
    for size in range(34, 13, -2):
        style = theme.Style(size)
        if len(text.wrap(clue, rect.width, style)) * style.line_height <= rect.height:
            break
    text.paragraph(clue, rect, style, "centre")


def _draw_dots(rect: Rect, view: PublicView) -> None:
    for number, cell in enumerate(rect.centred(view.misses * 32, rect.height).columns(view.misses)):
        radius = min(10, cell.height * 0.4)
        if number < view.wrong:
            shapes.disc(cell.centre, radius, theme.PLAYER_COLOURS["red"])
        shapes.ring(cell.centre, radius, 1.4, theme.MUTED)


def _draw_balloons_left(rect: Rect, view: PublicView) -> None:
    radius = min(rect.height / 3.4, rect.width / view.misses / 2.8)
    cells = rect.centred(view.misses * radius * 2.8, rect.height).columns(view.misses)
    for number, cell in enumerate(cells):
        centre = cell.centre[0], cell.y + 1.3 * radius
        if number < view.misses - view.wrong:
            draw_balloon(centre, radius, COLOURS[number], theme.MUTED)
        else:
            gone = theme.mix(theme.MUTED, theme.PANEL, 0.5)
            shapes.outline(shapes.circle(centre, radius - 1, 1.16), 1.4, gone)


def _lines(slots: Sequence[str | None], longest: int) -> list[range]:
    """Break after a space or a hyphen where one is near, and otherwise within the word."""
    lines, start = [], 0
    while len(slots) - start > longest + 2:
        ends = range(start + longest + 2, start + longest // 2, -1)
        end = next((end for end in ends if slots[end - 1] in (" ", "-")), start + longest)
        lines.append(range(start, end))
        start = end
    return [*lines, range(start, len(slots))]


def _draw_heading(rect: Rect, view: PublicView, result: str) -> None:
    size = min(32, rect.height * 0.75)
    if view.won:
        text.write(
            result or _("You won!"), rect, theme.Style(size, theme.GOOD, bold=True), "centre"
        )
    elif view.word is not None:
        lost = _("The word was:") if view.balloons else _("You lost. The word was:")
        text.write(result or lost, rect, theme.Style(size * 0.85, MISS, bold=True), "centre")
    elif view.topic:
        length, badge = rect.cut_right(150, theme.GAP)
        draw_topic(badge, view.topic)
        text.write(length_line(view), length, theme.Style(20, theme.MUTED), "right")
    else:
        text.write(length_line(view), rect, theme.Style(20, theme.MUTED), "centre")


def _draw_slot(
    rect: Rect, glyph: str | None, found: bool, is_letter: bool, view: PublicView
) -> None:
    line, letter = rect.inset(rect.width * 0.07, 0).cut_bottom(rect.height * 0.16)
    style = theme.Style(rect.width * 0.82, theme.TEXT if found else MISS, bold=True)
    if view.capitals:
        glyph, style = glyph and capital(glyph), style._replace(size=rect.width * 0.68)
    if view.capitals and is_letter:
        letter = letter.cut_bottom(rect.height * 0.05)[1]
        shapes.rounded_rect(letter, rect.width / 8, theme.BOARD if found else theme.BACKGROUND)
        style = style.coloured(theme.BACKGROUND if found else MISS)
    text.write(glyph or "", letter.inset(-rect.width * 0.07, 0), style, "centre")
    if is_letter:
        colour = theme.GOOD if view.won else theme.ACCENT if found else theme.MUTED
        shapes.rounded_rect(line.cut_top(max(3, rect.width / 14))[0], 2, colour)
