"""Reads word lists for the window: as a job, unless that is too quick to be noticed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from zipfile import is_zipfile

from core.hangman.reader.reading import AUTOMATIC, Reading
from core.hangman.reader.word_list import WordList, is_parsed, read_word_list
from core.support.errors import Refused
from core.support.language import _
from core.support.progress import Progress, no_progress
from eventstore.userdata.files import FileStartContext, remembered
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.widgets.progress import ProgressDialog

# A few thousand words, which take about a frame.
SMALL_FILE = 32 * 1024

_Then = Callable[[WordList | Refused], object]


def read_list(app: AppContext, path: str, then: _Then, reading: Reading = AUTOMATIC) -> None:
    """Pass on a file's words or why it has none, unless the user cancels."""
    # Files that are dropped together arrive one by one.
    if isinstance(app.stack.front, ReadingDialog):
        app.stack.front.waiting.append((path, then, reading))
    elif _is_quick(path, reading):
        then(_read(path, reading))
    else:
        app.stack.open(ReadingDialog(app, path, then, reading))


class ReadingDialog(ProgressDialog[WordList | Refused]):
    """Shows how far a long list has been read.

    Attributes:
        waiting: The files that come after this one, each with whoever wants it.
    """

    def __init__(
        self, app: AppContext, path: str, then: _Then, reading: Reading = AUTOMATIC
    ) -> None:
        self.waiting: list[tuple[str, _Then, Reading]] = []

        def go_on(outcome: WordList | Refused) -> None:
            then(outcome)
            for following in self.waiting:
                read_list(app, *following)

        super().__init__(app, _("Reading the word list"), partial(_read, path, reading), go_on)


def _is_quick(path: str, reading: Reading) -> bool:
    if (content := remembered(path)) and is_parsed(content, reading):
        return True
    with suppress(OSError, ValueError):
        # A small workbook may unpack to a large one.
        return Path(path).stat().st_size <= SMALL_FILE and not is_zipfile(path)
    # To learn why it cannot be read takes no time either.
    return True


def _read(path: str, reading: Reading, progress: Progress = no_progress) -> WordList | Refused:
    try:
        return read_word_list(path, FileStartContext(), progress, reading)
    except Refused as refusal:
        return refusal
