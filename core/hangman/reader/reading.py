"""How an own list is read: what its owner has corrected, and what the reader is unsure of."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.engine.rules import Json
from core.hangman.letters import tidy
from core.support.errors import Refused
from core.support.language import N_, _
from core.support.quoting import quoted
from core.support.text import printable
from core.support.text_encoding import text_codec

MOST_COLUMNS = 64
MOST_LISTED = 8

Row = tuple[int, list[str]]
"""The line on which a row begins, and its tidy cells, of which at least one is not empty."""

_LONGEST_HEADING = 200
_LAST_LINE = 10**7


class Reading(NamedTuple):
    """The options for an own list. What is None is worked out from the file.

    Attributes:
        column: That of the words, as a heading or a number from 1.
        clue_column: That of the clues, likewise.
        heading: The line of the heading, or 0 if there is none.
        encoding: The codec of a text file.
    """

    column: int | str | None = None
    clue_column: int | str | None = None
    heading: int | None = None
    encoding: str | None = None

    @classmethod
    def of(cls, options: Mapping[str, object]) -> "Reading":
        """Return what a match's options say, or raise Refused."""
        column, clue_column, heading, encoding = map(options.get, cls._fields)
        return cls(
            _column(column),
            _column(clue_column),
            _heading(heading),
            None if encoding is None else text_codec(encoding),
        )

    @property
    def columns(self) -> tuple[int | str | None, int | str | None]:
        """That of the words, and that of the clues."""
        return self.column, self.clue_column

    @property
    def options(self) -> Json:
        """Those that are set."""
        return {name: value for name, value in self._asdict().items() if value is not None}


AUTOMATIC = Reading()


class Doubt(NamedTuple):
    """A guess that its owner should check. It is worded only when shown, since lists are cached."""

    message: str
    details: Mapping[str, object] = {}

    def __str__(self) -> str:
        return _(self.message, **self.details)


SEVERAL_ON_A_LINE = Doubt(
    N_("Several entries stand on one line. Check that they were divided correctly.")
)


def _column(value: object) -> int | str | None:
    if isinstance(value, str) and 0 < len(name := tidy(value)) <= _LONGEST_HEADING:
        if name.isdecimal():
            value = int(name)
        elif printable(name) == name:
            return name
    if value is None or (type(value) is int and 1 <= value <= MOST_COLUMNS):
        return value
    raise Refused(
        _(
            "A column is a heading or a number from 1 to {most}, not {value}.",
            most=MOST_COLUMNS,
            value=quoted(value),
        )
    )


def _heading(value: object) -> int | None:
    if value is None or (type(value) is int and 0 <= value <= _LAST_LINE):
        return value
    raise Refused(
        _("The heading is the number of its line, or 0 for none, not {value}.", value=quoted(value))
    )


def lines_doubt(lines: Sequence[int], about_one: str, about_several: str) -> list[Doubt]:
    """Return a doubt that names the first of some lines as ``{line}``, or none without any."""
    listed = ", ".join(map(str, lines[:MOST_LISTED])) + " …" * (len(lines) > MOST_LISTED)
    message = about_one if len(lines) == 1 else about_several
    return [Doubt(message, {"line": listed})] if lines else []
