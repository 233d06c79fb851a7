"""Shares a column's height out among sections, so that it is neither crowded nor half empty."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ui_kivy.toolkit.drawing.rect import Rect

HEADING_HEIGHT = 32
_GAP = 8


class Section(NamedTuple):
    """A part of the column.

    Attributes:
        title: Its heading.
        hint: What stands at the heading's other end.
        least: The height that its content needs.
        ample: The height at which it looks best.
        add: Adds the content.
    """

    title: str
    hint: str
    least: float
    ample: float
    add: Callable[[Rect], object]


def share_out(
    column: Rect, needed: Sequence[Section], fillers: Sequence[Section]
) -> Iterator[tuple[Section, Rect]]:
    """Yield the needed sections, and the fillers that leave them room, each with its rectangle."""
    sections = list(needed)
    for filler in fillers:
        comfortable = sum((section.least + section.ample) / 2 for section in sections)
        if comfortable + filler.least <= _room(column, len(sections) + 1):
            sections.append(filler)
    spare = _room(column, len(sections)) - sum(section.least for section in sections)
    stretch = spare / sum(section.ample - section.least for section in sections)
    for section in sections:
        height = section.least + stretch * (section.ample - section.least)
        rect, column = column.cut_top(HEADING_HEIGHT + height, _GAP)
        yield section, rect


def _room(column: Rect, sections: int) -> float:
    return column.height - sections * (HEADING_HEIGHT + _GAP) + _GAP
