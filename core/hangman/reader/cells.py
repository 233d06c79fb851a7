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
# A box to tick, or any signs and pictures but those that may begin a phrase.
_SIGNS_BEFORE = re.compile(r"^(?:\[[ xX]?\] ?|[^\w\s(\[{¿¡\"'„“‚‘«».…#]+ ?)(?=\S)")
_NUMBER_BEFORE = re.compile(
    r"^(?:(?:[(#]|N[or]\. ?)?\d[\d.]{0,12}(?:[a-z]?\)\s?|[.:]\s?|\ufe0f?\u20e3\s?|\s)(?:[-–] )?"
    r"|\(?[a-z]\) |(?:[a-zA-Z]|[IVX]{2,6})\. )(?=\D)"
)
_COUNT = r"\d[\d.,]{0,15}%?"
_NUMBERS_AFTER = re.compile(
    rf"(?:[:,]? (?:{_COUNT}|\((?:[A-Za-z]{{1,5}}\.? ?)?{_COUNT}\))){{1,4}}$"
)
_SIGN_AFTER = re.compile(r"(?: ?[:=→]| [-–—]|[*_`]{1,3})$")
_SIGN_BEFORE_A_CLUE = re.compile(r"^[-–—→⇒=:>]{1,3} ")


def plain(cell: str) -> str:
    """Return a cell tidy, without the HTML, sounds and gaps of a flash card."""
    if cell.isascii() and cell.isalnum():
        return cell
    if _MAY_HAVE_MARKUP.search(cell):
        cell = _TAG.sub("", _BREAK.sub(" ", _CLOZE.sub(r"\1", _HIDDEN.sub("", cell))))
        cell = ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    return tidy(cell)


def cell_at(cells: Sequence[str], index: int) -> str:
    """Return a cell of a row, which may end before it."""
    return cells[index] if index < len(cells) else ""


def filled(cells: Sequence[str]) -> int:
    """Return how many cells of a row are not empty."""
    return sum(map(bool, cells))


def is_text(cell: str) -> bool:
    """Whether a cell could be a clue: no number, date or mark, but maybe one Chinese sign."""
    letters = sum(map(str.isalpha, cell[:MOST_CHARACTERS]))
    return letters > 1 or (letters == 1 and not cell.isascii())


def is_pronunciation(cell: str) -> bool:
    """Whether a cell is set as dictionaries set the sound of a word."""
    return cell[:1] + cell[-1:] in ("[]", "//")


def is_listed(cell: str) -> bool:
    """Whether a cell begins with a number or a bullet."""
    return any(mark.match(cell[:MOST_CHARACTERS]) for mark in (_NUMBER_BEFORE, _SIGNS_BEFORE))


def trimmer(column: Sequence[str]) -> Callable[[str], str]:
    """Return what rids a column's cells of bullets, numbering, counts and ligatures.

    Numbers and unusual signs go only where most cells have them, so that a lone ``1. Mai`` does
    not become ``Mai``.
    """
    trimmings = [_BULLET]
    # A picture may stand before the number or after it.
    for trimming in (_SIGNS_BEFORE, _NUMBER_BEFORE, _SIGNS_BEFORE, _SIGN_AFTER, _NUMBERS_AFTER):
        cells = (_trimmed(trimmings, cell[: 2 * MOST_CHARACTERS]) for cell in column)
        if sum(bool(trimming.search(cell)) for cell in cells) > max(len(column) / 2, 1):
            trimmings.append(trimming)
    return partial(_trimmed, trimmings)


def trimmed_clue(cell: str) -> str:
    """Return a clue without the dash or arrow that was typed after a tab."""
    return cell if cell[:1].isalnum() else _SIGN_BEFORE_A_CLUE.sub("", cell)


def _trimmed(trimmings: list[re.Pattern[str]], cell: str) -> str:
    if len(cell) > 2 * MOST_CHARACTERS:
        return cell
    for trimming in trimmings:
        cell = trimming.sub("", cell) or cell
    return spelled_out(cell)
