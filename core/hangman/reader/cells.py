"""Takes off a cell what is not part of its word: markup, bullets, numbers and counts."""

import html
import re
from collections.abc import Callable, Sequence
from functools import partial

from core.hangman.letters import MOST_CHARACTERS, spelled_out, tidy

ARTICLES = frozenset(["der", "die", "das", "the", "to", "le", "la", "les", "el", "il", "lo"])
ENTITY = re.compile(r"&(?:#?\w{1,12};|nbsp$)")

_HIDDEN = re.compile(
    r"<(style|script)\b[^<]*</\1>|\[(?:sound|anki):[^\[\]]*\]|\[\[type:[^\[\]]*\]\]", re.IGNORECASE
)
_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol|hr|tr|td|table|h\d)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:a|b|i|u|s|em|strong|span|font|img|su[bp]|small|big|mark|code|ruby|rt)\b[^<>]*>",
    re.IGNORECASE,
)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
_MAY_HAVE_MARKUP = re.compile(r"[<&\[{]")

_BULLET = re.compile(r"^(?:[-–—*] |[•·◦▪●○■□☐\uf0b7] ?)")
_NUMBER_BEFORE = re.compile(r"^(?:[(#]?\d[\d.]{0,12}(?:[.):]\s?|\s)(?:[-–] )?|\(?[a-z]\) )(?=\D)")
_NUMBERS_AFTER = re.compile(r"(?:[:,]? \(?\d[\d.,]{0,15}%?\)?){1,4}$")


def plain(cell: str) -> str:
    """Return a cell tidy, without the HTML, sounds and gaps of a flash card."""
    if cell.isascii() and cell.isalnum():
        return cell
    if _MAY_HAVE_MARKUP.search(cell):
        cell = _TAG.sub("", _BREAK.sub(" ", _CLOZE.sub(r"\1", _HIDDEN.sub("", cell))))
        cell = ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    return tidy(cell)


def is_text(cell: str) -> bool:
    """Whether a cell could be a clue: no number, date or mark, but maybe one Chinese sign."""
    letters = sum(map(str.isalpha, cell[:MOST_CHARACTERS]))
    return letters > 1 or (letters == 1 and not cell.isascii())


def is_pronunciation(cell: str) -> bool:
    """Whether a cell is set as dictionaries set the sound of a word."""
    return cell[:1] + cell[-1:] in ("[]", "//")


def is_listed(cell: str) -> bool:
    """Whether a cell begins with a number or a bullet."""
    return bool(_NUMBER_BEFORE.match(cell[:MOST_CHARACTERS]) or _BULLET.match(cell))


def trimmer(column: Sequence[str]) -> Callable[[str], str]:
    """Return what rids a column's cells of bullets, numbering, counts and ligatures.

    Numbers go only where most cells have them, so that a lone ``1. Mai`` does not become ``Mai``.
    """
    trimmings = [
        trimming
        for trimming in (_NUMBER_BEFORE, _NUMBERS_AFTER)
        if sum(bool(trimming.search(cell[:MOST_CHARACTERS])) for cell in column)
        > max(len(column) / 2, 1)
    ]
    return partial(_trimmed, [_BULLET, *trimmings])


def _trimmed(trimmings: list[re.Pattern[str]], cell: str) -> str:
    if len(cell) > 2 * MOST_CHARACTERS:
        return cell
    for trimming in trimmings:
        cell = trimming.sub("", cell) or cell
    return spelled_out(cell)
