"""What the league's screen lists for one game, whichever kind of table that has."""

from collections.abc import Callable
from typing import NamedTuple

from core.league.table import Standing
from core.people.roster import Person
from ui_kivy.toolkit.drawing.rect import Rect


class Line(NamedTuple):
    """A row of the table.

    Attributes:
        person: Whose it is.
        status: Where they stand, in a few words.
        draw: Draws the row.
        standing: Their figures, if it is a row of the league.
        match: The match whose replay it opens, if any.
        note: Two lines that replace the sheet's note while it is selected.
    """

    person: Person
    status: str
    draw: Callable[[Rect], None]
    standing: Standing | None = None
    match: str | None = None
    note: tuple[str, str] | None = None


class Sheet(NamedTuple):
    """A table.

    Attributes:
        draw_heading: Draws the headings, into a rectangle as wide as a row.
        lines: The rows.
        note: How to get into it, or what its lines lead to.
    """

    draw_heading: Callable[[Rect], None]
    lines: list[Line]
    note: str
