"""Divides a text into rows of cells: a plain list, CSV, an export of flash cards, a dictionary."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from core.hangman.reader.cards import BLANK_LINE, LINE_END, hyphenated_cards, spanning_cards
from core.hangman.reader.cells import plain
from core.hangman.reader.division_doubts import division_doubts
from core.hangman.reader.pairs import DASH, pair
from core.hangman.reader.reading import MOST_COLUMNS, SEVERAL_ON_A_LINE, Doubt, Row
from core.hangman.reader.separators import (
    BARE_COMMA,
    GAP,
    LONGEST_SAMPLE_LINE,
    Separators,
    find_separators,
)
from core.support.errors import Refused
from core.support.language import N_, _
from core.support.lines import BLOCK, lines_of
from core.support.progress import Progress, no_progress

ROWS_TO_JUDGE_BY = 200
TYPED_HEADING = '"Word";"Clue"\r\n'

_EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?\s*')
_ANKI_SETTING = re.compile(
    r'"?#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):(.*)', re.IGNORECASE
)
_ANKI_SEPARATORS = {
    "tab": "\t", "semicolon": ";", "comma": ",", "space": " ", "pipe": "|", "colon": ":",
}  # fmt: skip
_AFFIX_FLAGS = re.compile(r"\w/(?:[A-Z]+[a-z]?|[\d,]+)$")
_AFTER_THE_STEM = re.compile(r"(?<!\\)/|\t| \w\w:")
_CODE = re.compile(r'\s*(?:(\[\s*[{"].*|\{\s*".*)|<(?:\?xml|!doctype|html))', re.I | re.S)
# Not a whole line, which is a title.
_BOLD = re.compile(
    r"(?<![*\w])(?!^\*\*[^*\r\n]{1,200}\*\*\s?$)\*\*([^\s*][^*\r\n]{0,200})\*\*(?![*\w])", re.M
)
_TABS = re.compile(r"\t[\t ]+")
_GAP = re.compile(r" {2,}")
_LINE_END = re.compile(r"\r\n?|\n")
_BLANK_LINE = r"(?>\r\n?|\n) *(?>\r\n?|\n)"
_LONGEST_QUOTED_ROW = 256 * 1024

_Lines = Iterator[tuple[int, str]]


class Table(NamedTuple):
    """The rows of a file, and what it says about them.

    Attributes:
        rows: To be gone through once.
        doubts: What was guessed on the way.
        names: The columns' headings, if the format has no row for them; they may be empty.
        ignored: The columns, from 0, that are declared to hold neither words nor clues.
        seems_headed: Whether it has a filter or frozen rows, as tables with a heading do.
        guessed: Whether nothing but the look of its lines told what divides them.
        typed: Whether it was typed in the window, so that each cell is meant as it stands.
    """

    rows: Iterator[Row]
    doubts: Sequence[Doubt] = ()
    names: Sequence[str] | None = None
    ignored: frozenset[int] = frozenset()
    seems_headed: bool = False
    guessed: bool = False
    typed: bool = False

    @property
    def has_known_layout(self) -> bool:
        """Whether its format already says what the rows and the columns are."""
        return self.typed or self.names is not None


def text_table(text: str, progress: Progress = no_progress, headed: bool = False) -> Table:
    """Return the rows of a text, or raise Refused if it is code.

    Args:
        text: A whole file.
        progress: Hears how far the rows have been gone through.
        headed: Whether its owner has named a line as the heading, which flash cards never have.
    """
    if text.startswith(TYPED_HEADING):
        return Table(_rows(_numbered(text, progress), Separators(cell=";")), typed=True)
    if code := _CODE.match(text[:100]):
        kind = "JSON" if code[1] else "HTML/XML"
        raise Refused(
            _("This is a file of another kind ({kind}). Save it as text or CSV.", kind=kind)
        )
    text = _BOLD.sub(r"\1", text) if "**" in text else text
    first = list(islice(_filled(text), ROWS_TO_JUDGE_BY))
    settings: dict[str, str] = {}
    last_setting = 0
    while first and (setting := _setting(first[0][1])):
        settings[setting[0]] = setting[1]
        last_setting = first.pop(0)[0]
    lines = islice(_numbered(text, progress), last_setting, None)
    # Stripped, because a tab that merely indents a word, or trails it, separates nothing.
    sample = [line.strip() for _number, line in first]
    if settings:
        return _declared(lines, settings, sample)
    if _is_dictionary(sample):
        doubt = Doubt(N_("What follows a slash was left out, as in a spelling dictionary."))
        return Table(_stems(lines), [] if sample[0].isdecimal() else [doubt], names=())
    last_line = "".join(text[-LONGEST_SAMPLE_LINE:].rstrip().splitlines()[-1:])
    if not headed and (cards := spanning_cards(first, last_line)):
        doubt = Doubt(N_("Cards run over several lines. Check that they were divided correctly."))
        return Table(_along_the_lines(text, cards, progress), [doubt], names=())
    if not headed and (cards := hyphenated_cards(first)):
        doubt = Doubt(N_("Each card was divided at its first hyphen. Check the words and clues."))
        return Table(_along_the_lines(text, cards, progress), [doubt], names=())
    separators = find_separators(sample)
    if separators.shape == "lines":
        return Table(_rows(lines, separators), division_doubts(first, separators), guessed=True)
    return Table(_along_the_lines(text, separators, progress), [SEVERAL_ON_A_LINE], names=())


def _numbered(text: str, progress: Progress = no_progress) -> _Lines:
    lines = enumerate(lines_of(text, progress), 1)
    # A list that was copied from a chat may come between two such lines.
    return (
        ((n, "" if line.startswith("```") else line) for n, line in lines)
        if "```" in text
        else lines
    )


def _filled(text: str) -> _Lines:
    numbered = _numbered(text)
    return ((number, line[:LONGEST_SAMPLE_LINE]) for number, line in numbered if line.strip())


def _setting(line: str) -> tuple[str, str] | None:
    if excel := _EXCEL_SEPARATOR.fullmatch(line):
        return "sep", excel[1]
    anki = _ANKI_SETTING.fullmatch(line)
    return (anki[1].lower(), anki[2]) if anki else None


def _declared(lines: _Lines, settings: dict[str, str], sample: list[str]) -> Table:
    """Return the rows below the lines in which Excel or Anki describes them."""
    # A spreadsheet that saves such a file again pads these lines too, and may change the separator.
    said = {key: value.strip('\t;," ').lower() for key, value in settings.items()}
    cell = settings.get("sep") or _ANKI_SEPARATORS.get(said.get("separator", ""))
    cell = cell or settings.get("separator", "")[:1]
    if not cell or not ("sep" in settings or any(cell in line for line in sample)):
        # Twice, because a single line would pass for words along a line.
        cell = find_separators(sample * 2).cell or "\t"
    rows = _rows(lines, Separators(cell=cell))
    if settings.keys() == {"sep"}:
        return Table(rows)
    numbers = (said[key] for key in said if key.endswith(" column"))
    ignored = frozenset(int(n) - 1 for n in numbers if n.isdecimal() and len(n) < 4)
    names = [plain(name) for name in settings.get("columns", "").split(cell)]
    # A card with a gap has the answer and any remark run together on its back.
    gaps = any("[...]" in line or "data-cloze" in line for line in sample)
    doubt = Doubt(N_("These cards have gaps. In Anki, export the notes instead of the cards."))
    return Table(rows, [doubt] if gaps else [], names, ignored)


def _is_dictionary(sample: list[str]) -> bool:
    """Whether this is a Hunspell dictionary: a count, then stems with their flags."""
    if sample and sample[0].isdecimal():
        return any("/" in line for line in sample) and not any(";" in line for line in sample)
    return sum(bool(_AFFIX_FLAGS.search(line)) for line in sample) > max(len(sample) / 2, 1)


def _stems(lines: _Lines) -> Iterator[Row]:
    counted = False
    for number, line in lines:
        stem = plain(_AFTER_THE_STEM.split(line, maxsplit=1)[0].replace("\\/", "/"))
        if stem and not stem.startswith("#"):
            if counted or not stem.isdecimal():
                yield number, [stem]
            counted = True


def _rows(lines: _Lines, separators: Separators) -> Iterator[Row]:
    mark = separators.cell
    if separators.aligned:
        lines = ((number, _TABS.sub("\t", line)) for number, line in lines)
    for number, line in lines:
        if separators.mixed and (mark is None or mark not in line):
            cells = list(map(_entry, pair(line)))
        elif mark is None:
            cells = [_entry(line)]
        elif '"' in line and len(mark) == 1 and not _quotes_speech(line, mark):
            cells = list(map(plain, _quoted_row(number, line, lines, mark)[:MOST_COLUMNS]))
        else:
            cells = _split(line, separators)
        if any(cells):
            yield number, cells


def _entry(text: str) -> str:
    # Spreadsheets pad a single column with separators, and may quote it.
    entry = plain(text).strip(" ;,")
    if entry.startswith('"') and entry.endswith('"'):
        return entry[1:-1].replace('""', '"').strip()
    return entry


def _split(text: str, separators: Separators) -> list[str]:
    if separators.cell == GAP:
        cells = _GAP.split(text.strip(), maxsplit=MOST_COLUMNS)
    elif separators.cell == LINE_END:
        cells = _LINE_END.split(text, maxsplit=1)
    elif separators.cell == "-":
        cells = text.split("-", 1)
    elif separators.cell == " - ":
        cells = DASH.split(text, maxsplit=MOST_COLUMNS)
    elif not (separators.prose_commas and len(cells := BARE_COMMA.split(text, maxsplit=2)) == 2):
        cells = text.split(separators.cell, MOST_COLUMNS)
    # Some close each row with a semicolon.
    return [plain(cell).rstrip(";") for cell in cells[:MOST_COLUMNS]]


def _quotes_speech(line: str, mark: str) -> bool:
    """Whether a cell goes on after its quotation, as in Quizlet's exports but never in CSV."""
    _before, _quoted, *after = line.split('"', 2)
    return "".join(after).lstrip(" " * (mark != " "))[:1] not in ("", '"', mark)


def _quoted_row(number: int, line: str, following: _Lines, mark: str) -> list[str]:
    """Return a row of CSV, taking further lines for as long as a quotation mark is open."""
    spanned: list[str] = []

    def noting(lines: Iterable[str]) -> Iterator[str]:
        size = 0
        for one in lines:
            if (size := size + len(one) + 1) > _LONGEST_QUOTED_ROW:
                raise csv.Error
            spanned.append(one)
            yield f"{one}\n"

    lines = noting(chain([line], (later for _number, later in following)))
    try:
        cells = next(csv.reader(lines, delimiter=mark, skipinitialspace=mark != " "), [])
        # Otherwise one stray quotation mark would swallow the rows after it in silence.
        if len(spanned) > 1 and sum(one.count('"') for one in spanned) % 2:
            raise csv.Error
    except (csv.Error, ValueError) as failure:
        raise Refused(
            _("Line {line}: a quotation mark is not closed, or a cell is huge.", line=number)
        ) from failure
    return cells


def _along_the_lines(text: str, separators: Separators, progress: Progress) -> Iterator[Row]:
    mark = DASH.pattern if separators.row == " - " else re.escape(separators.row)
    if separators.shape == "cards":
        for number, card in _pieces(text, _card_end(separators) or mark, progress):
            if any(cells := _split(card, separators)):
                yield number, cells
        return
    for number, piece in _pieces(text, rf"{mark}|[\r\n]|(?<=:) |\.(?=\s{{0,9}}\Z)", progress):
        if entry := _entry(piece):
            yield number, [entry]


def _card_end(separators: Separators) -> str | None:
    """Return the pattern between two cards, where that is more than their mark."""
    if separators.row == ";" and separators.cell == LINE_END:
        return ";(?! )"
    if separators.row == ";":
        # Quizlet leaves a meaning's own semicolons as they are, with the space after them.
        cell = BARE_COMMA.pattern if separators.cell == "," else re.escape(separators.cell or "")
        return f";(?:(?! )|(?=[^;]{{0,200}}{cell}))"
    return _BLANK_LINE if separators.row == BLANK_LINE else None


def _pieces(text: str, ends: str, progress: Progress) -> _Lines:
    """Yield what ``re.split`` returns with the line of each, without holding it all."""
    number, counted, start, reported = 1, 0, 0, 0
    for end in re.finditer(rf"{ends}|\Z", text):
        if piece := text[start : end.start()].lstrip():
            begins = end.start() - len(piece)
            number += sum(1 for _end in _LINE_END.finditer(text, counted, begins))
            counted = begins
            yield number, piece
        start = end.end()
        if start > reported + BLOCK:
            reported = start
            progress(start / len(text))
