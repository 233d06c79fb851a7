"""The lists that a person has had words from, each as a row with how much of it they know."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from core.engine.recall import Recall
from core.hangman.events import WordChosen
from core.hangman.reader.reading import Reading
from core.hangman.reader.word_list import read_word_list
from core.hangman.shipped import LISTS, shipped_words
from core.support.errors import Refused
from core.support.language import _
from eventstore.userdata.files import FileStartContext
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.setup.list_names import list_name
from ui_kivy.hangman.setup.preferences import GAME
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

ROW_HEIGHT = 72

# A longer file is not read just to name its words.
_LONGEST_NAMED = 1000


class PlayedList(NamedTuple):
    """A list that a person has had words from.

    Attributes:
        key: Its key or path.
        words: The person's words of it, the latest last.
        unasked: How many of its words they have not had.
        unasked_words: Those words, unless the list is too long or cannot be read.
    """

    key: str
    words: Sequence[Recall]
    unasked: int = 0
    unasked_words: Sequence[str] = ()

    @property
    def known(self) -> list[Recall]:
        """The words that were known the last time."""
        return [word for word in self.words if word.known]

    @property
    def missed(self) -> list[Recall]:
        """The others."""
        return [word for word in self.words if not word.known]


def played_lists(app: AppContext, name: str) -> list[PlayedList]:
    """Return a person's lists, the last played first."""
    return [_played(app, *entry) for entry in reversed(app.store.knowledge(GAME, name).items())]


def _played(app: AppContext, key: str, words: Sequence[Recall]) -> PlayedList:
    """Add the words that are yet to come, in the direction in which the list was last asked."""
    if key in LISTS:
        return _among(shipped_words(key), key, words)
    try:
        chosen = app.store.load(words[-1].match).state.chosen
    except Refused:
        return PlayedList(key, words)
    if (listed := words_of_file(chosen)) is not None:
        return _among(listed, key, words)
    return PlayedList(key, words, max(0, chosen.pool - len(words)))


def words_of_file(chosen: WordChosen) -> Sequence[str] | None:
    """Return the present words of a match's file, unless it is long or cannot be read."""
    if chosen.path and chosen.pool <= _LONGEST_NAMED:
        with suppress(Refused):
            reading = Reading.of(chosen.model_dump())
            return read_word_list(chosen.path, FileStartContext(), reading=reading).words
    return None


def _among(everything: Sequence[str], key: str, words: Sequence[Recall]) -> PlayedList:
    had = {word.card for word in words}
    unasked = [word for word in everything if word not in had]
    return PlayedList(key, words, len(unasked), unasked[:_LONGEST_NAMED])


def draw_list(played: PlayedList, rect: Rect) -> None:
    """Draw a list's name and counts above a bar of its known, missed and unasked words."""
    bar, words = rect.inset(theme.GAP, 8).cut_bottom(7, 3)
    name, counts = words.cut_top(25)
    known, missed = len(played.known), len(played.missed)
    text.write(list_name(played.key), name, theme.LABEL)
    size = known + missed + played.unasked
    summary = _(
        "{known} of {size} known · {missed} to practise", known=known, size=size, missed=missed
    )
    text.write(summary, counts, theme.SMALL)
    parts = (
        (size, theme.mix(theme.MUTED, theme.PANEL, 0.6)),
        (known + missed, theme.BAD),
        (known, theme.GOOD),
    )
    for count, colour in parts:
        if count:
            width = bar.height + (bar.width - bar.height) * count / size
            shapes.rounded_rect(bar._replace(width=width), 3.5, colour)
