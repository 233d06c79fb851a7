"""The rows of an Excel workbook, at a cost that no file can drive up without bound."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import chain, islice
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from core.hangman.reader.cells import plain
from core.hangman.reader.reading import MOST_COLUMNS, Doubt, Row
from core.hangman.reader.rows import Table
from core.support.errors import Refused
from core.support.language import N_, _
from core.support.progress import Progress

if TYPE_CHECKING:
    from openpyxl.worksheet._read_only import ReadOnlyWorksheet

SIGNATURE = b"PK\x03\x04"
UNPACKED_LIMIT = 16 * 1024 * 1024

_MOST_PARTS = 2000
# Time and memory follow the tags rather than the bytes. This is enough for some 50,000 pairs.
_MOST_TAGS = 1_000_000
_INDEX = re.compile(r"workbook[^/]*$|Content_Types|\.rels$")
_COST_OF_AN_INDEX_TAG = 20
_NOT_NEEDED = ("xl/styles", "xl/calcChain", "xl/pivot", "docProps/")
_MORE_THAN_A_NOTE = 3
_LAST_ROW = 1_048_576
# One part can be named as many sheets, and would then be read again for each.
_MOST_TIMES_READ = 3
# The library passes these on only when it holds a whole workbook in memory.
_SIGN_OF_A_HEADING = re.compile(rb'<(?:\w{1,9}:)?(?:autoFilter |pane [^<>]{0,40}ySplit="[1-9]")')
_EMPTY_RESULT = re.compile(rb"</f><v(?: ?/>|>0?</v>)")
_ERROR = re.compile(r"#(?:N/A|[A-Z/0_]{3,12}[!?])")
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_", re.IGNORECASE)


def workbook_table(data: bytes, progress: Progress) -> Table:
    """Return the sheet last open, or else the first with more than a note; or raise Refused."""
    # Late, because it takes longer to load than most lists take to read.
    from openpyxl import load_workbook

    # It warns of styles and extensions that it drops, none of which matter here.
    warnings.filterwarnings("ignore", module="openpyxl")
    with _refusing_failures():
        unpacked = _unpacked(data)
        archive = _Metered(unpacked, progress)
        book = load_workbook(archive, read_only=True, data_only=True, keep_links=False)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets.sort(key=lambda sheet: sheet is not book.active)
        opened = [(sheet.title, *_beginning(sheet)) for sheet in sheets]
    filled = [sheet for sheet in opened if sheet[1]]
    doubts = _uncalculated(unpacked)
    if not filled:
        return Table(iter(()), doubts)
    name, first, rest = max(filled, key=lambda sheet: len(sheet[1]))
    if len(filled) > 1:
        doubts.append(
            Doubt(N_("Only the sheet {name!r} was read, not the others."), {"name": name})
        )
    return Table(chain(first, rest), doubts, seems_headed=bool(_SIGN_OF_A_HEADING.search(unpacked)))


def _uncalculated(unpacked: bytes) -> list[Doubt]:
    """Return a doubt if a script has written formulas, but not their results."""
    pending = b'fullCalcOnLoad="1"' in unpacked and _EMPTY_RESULT.search(unpacked)
    message = N_(
        "Its formulas have no results yet. Open it in a spreadsheet, recalculate and save."
    )
    return [Doubt(message)] if pending or b"</f></c>" in unpacked else []


class _Metered(BytesIO):
    """An archive that reports how much of it was read, and refuses to be read over and over."""

    def __init__(self, content: bytes, progress: Progress) -> None:
        super().__init__(content)
        self._size = len(content)
        self._progress = progress
        self._taken = 0

    def read(self, size: int | None = -1, /) -> bytes:
        piece = super().read(size)
        self._taken += len(piece)
        if self._taken > _MOST_TIMES_READ * self._size + UNPACKED_LIMIT // 16:
            raise _too_large()
        self._progress(min(self._taken / self._size, 1))
        return piece


def _unpacked(data: bytes) -> bytes:
    """Return what is needed of the archive, uncompressed. The sizes that it states may be lies."""
    unpacked, tags = BytesIO(), 0
    with ZipFile(BytesIO(data)) as source, ZipFile(unpacked, "w") as copy:
        parts = {part.filename: part for part in source.infolist() if _is_needed(part)}
        if len(parts) > _MOST_PARTS:
            raise _too_large()
        for name, part in parts.items():
            with source.open(part) as packed:
                content = packed.read(UNPACKED_LIMIT + 1 - unpacked.tell())
            copy.writestr(name, content)
            tags += content.count(b"<") * (_COST_OF_AN_INDEX_TAG if _INDEX.search(name) else 1)
            if unpacked.tell() > UNPACKED_LIMIT or tags > _MOST_TAGS:
                raise _too_large()
    return unpacked.getvalue()


def _is_needed(part: ZipInfo) -> bool:
    # Only these two methods unpack no more than is asked for.
    bounded = part.compress_type in (ZIP_STORED, ZIP_DEFLATED)
    name = part.filename
    return bounded and name.endswith((".xml", ".rels")) and not name.startswith(_NOT_NEEDED)


def _beginning(sheet: "ReadOnlyWorksheet") -> tuple[list[Row], Iterator[Row]]:
    rows = _rows(sheet)
    return list(islice(rows, _MORE_THAN_A_NOTE)), rows


def _rows(sheet: "ReadOnlyWorksheet") -> Iterator[Row]:
    with _refusing_failures():
        # Some programs state a size that is too small.
        sheet.reset_dimensions()
        rows = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)  # type: ignore[misc]
        for line, values in enumerate(rows, 1):
            if line > _LAST_ROW:
                raise _too_large()
            if values.count(None) < len(values) and any(cells := list(map(_text, values))):
                while not cells[-1]:
                    cells.pop()
                yield line, cells


def _text(value: object) -> str:
    # Excel turns a typed "wahr" into a truth value, which must not pass for the word "True".
    if isinstance(value, bool):
        return f"={value}".upper()
    text = "" if value is None else str(value)
    return "" if _ERROR.fullmatch(text) else plain(_ESCAPED_CONTROL.sub(" ", text))


@contextmanager
def _refusing_failures() -> Iterator[None]:
    try:
        yield
    except Refused:
        raise
    # The library passes on whatever error a malformed part happens to cause.
    except Exception as failure:
        if isinstance(failure.__cause__, Refused):
            raise failure.__cause__ from None
        raise Refused(
            _("This is no Excel workbook (.xlsx), or a damaged one. Save it as text or CSV.")
        ) from failure


def _too_large() -> Refused:
    return Refused(_("This workbook is too large. Save the sheet with the words as CSV."))
