"""The lists that a person has had words from, each as a row with how much of it they know."""

from collections.abc import Sequence
from typing import NamedTuple

from core.engine.recall import Recall
from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.setup.list_names import list_name
from ui_kivy.hangman.setup.preferences import GAME
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

ROW_HEIGHT = 72


class PlayedList(NamedTuple):
    """A list's key or path, and the person's words of it, the latest last."""

    key: str
    words: Sequence[Recall]

    @property
    def known(self) -> list[Recall]:
        """The words that were found the last time."""
        return [word for word in self.words if word.known]

    @property
    def missed(self) -> list[Recall]:
        """The others."""
        return [word for word in self.words if not word.known]


def played_lists(app: AppContext, name: str) -> list[PlayedList]:
    """Return a person's lists, the last played first."""
    return [PlayedList(*entry) for entry in reversed(app.store.knowledge(GAME, name).items())]


def draw_list(played: PlayedList, rect: Rect) -> None:
    """Draw a list's name and counts above a bar of the known and the missed words."""
    bar, words = rect.inset(theme.GAP, 8).cut_bottom(7, 3)
    name, counts = words.cut_top(25)
    known, missed = len(played.known), len(played.missed)
    text.write(list_name(played.key), name, theme.LABEL)
    summary = _("{known} known · {missed} to practise", known=known, missed=missed)
    text.write(summary, counts, theme.SMALL)
    shapes.rounded_rect(bar, 3.5, theme.BAD if missed else theme.GOOD)
    if known and missed:
        width = max(bar.height, (bar.width - bar.height) * known / (known + missed))
        shapes.rounded_rect(bar._replace(width=width), 3.5, theme.GOOD)
