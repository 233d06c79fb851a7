"""The word's slots, wrapped to fit, with the count of misses."""

from collections.abc import Sequence
from math import ceil

from core.hangman.letters import SHOWN_FROM_THE_START, glyphs
from core.hangman.public_view import PublicView
from core.hangman.wording import length_line, misses_line
from core.support.language import _
from ui_kivy.hangman.board.figure import Mood
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

MISS = theme.rgb("#FF7A70")

_WIDEST_SLOT = 64
_NARROWEST_UNBROKEN_SLOT = 36
_SLOT_HEIGHT = 1.3


def mood_of(view: PublicView) -> Mood:
    """Return whether a match is still on, won or lost."""
    return "playing" if view.word is None else "won" if view.won else "lost"


def slot_places(rect: Rect, slots: Sequence[str | None]) -> list[Rect]:
    """Return each slot's place: on one line while that is readable, else on as few as it takes."""
    layouts = [_lines(slots, ceil(len(slots) / count)) for count in range(1, len(slots) + 1)]

    def width_of(lines: list[range]) -> float:
        across, down = rect.width / max(map(len, lines)), rect.height / len(lines) / _SLOT_HEIGHT
        return min(across, down, _WIDEST_SLOT)

    readable = (lines for lines in layouts if width_of(lines) >= _NARROWEST_UNBROKEN_SLOT)
    lines = next(readable, None) or max(layouts, key=width_of)
    width = width_of(lines)
    rows = rect.centred(rect.width, len(lines) * width * _SLOT_HEIGHT).rows(len(lines))
    return [
        cell
        for line, row in zip(lines, rows, strict=True)
        for cell in row.centred(len(line) * width, row.height).columns(len(line))
    ]


def draw_word(rect: Rect, view: PublicView, result: str = "") -> None:
    """Draw the panel: a heading, the slots, and the misses. A result replaces the player's own."""
    shapes.rounded_rect(rect, theme.PANEL_RADIUS, theme.PANEL)
    inner = rect.inset(theme.MARGIN, min(theme.MARGIN, rect.height / 16))
    heading, inner = inner.cut_top(min(60, inner.height * 0.18))
    misses, slots = inner.cut_bottom(min(84, inner.height * 0.32), 6)
    _draw_heading(heading, view, result)
    solution = glyphs(view.word) if view.word else view.slots
    for slot, glyph, place in zip(
        view.slots, solution, slot_places(slots, view.slots), strict=True
    ):
        _draw_slot(place, glyph, found=slot is not None, won=view.won)
    words, dots = misses.rows(2)
    text.write(
        misses_line(view),
        words,
        theme.Style(min(21, words.height * 0.7), bold=True),
        "centre",
    )
    for number, cell in enumerate(dots.centred(view.misses * 32, dots.height).columns(view.misses)):
        radius = min(10, cell.height * 0.4)
        if number < view.wrong:
            shapes.disc(cell.centre, radius, theme.PLAYER_COLOURS["red"])
        shapes.ring(cell.centre, radius, 1.4, theme.MUTED)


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
        text.write(
            result or _("You lost. The word was:"),
            rect,
            theme.Style(size * 0.85, MISS, bold=True),
            "centre",
        )
    else:
        text.write(
            length_line(view),
            rect,
            theme.Style(20, theme.MUTED),
            "centre",
        )


def _draw_slot(rect: Rect, glyph: str | None, found: bool, won: bool) -> None:
    line, letter = rect.inset(rect.width * 0.07, 0).cut_bottom(rect.height * 0.16)
    style = theme.Style(rect.width * 0.82, theme.TEXT if found else MISS, bold=True)
    text.write(glyph or "", letter.inset(-rect.width * 0.07, 0), style, "centre")
    if glyph is None or glyph not in SHOWN_FROM_THE_START:
        colour = theme.GOOD if won else theme.ACCENT if found else theme.MUTED
        shapes.rounded_rect(line.cut_top(max(3, rect.width / 14))[0], 2, colour)
