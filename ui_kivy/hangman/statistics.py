"""A name's Hangman figures: wins, streaks, and how much of each list they know."""

from itertools import takewhile
from typing import TYPE_CHECKING

from core.support.language import _, grouped, ngettext
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.knowledge.lists import ROW_HEIGHT, draw_list, played_lists
from ui_kivy.hangman.knowledge.screen import KnowledgeScreen, no_words_yet
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import charts
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.element import Element, Label
from ui_kivy.toolkit.widgets.rows import Rows

if TYPE_CHECKING:
    from eventstore.projections.statistics import Statistics


def present_streak(statistics: "Statistics") -> str:
    """Return the wins since the last loss, with a plus if there may be earlier ones."""
    counting = [tally.get("wins", 0) for tally in reversed(statistics.recent) if tally.get("ranks")]
    streak = sum(takewhile(bool, counting))
    unknown = streak == len(counting) and statistics.total["ranks"] > len(counting)
    return f"{streak}+" if unknown else str(streak)


def draw_statistics(rect: Rect, statistics: "Statistics", best: int) -> None:
    """Draw the figures side by side."""
    total = statistics.total
    captioned = {
        ngettext("Word played", "Words played", total["matches"]): grouped(total["matches"]),
        ngettext("Word found", "Words found", total["wins"]): grouped(total["wins"]),
        _("In a row now"): present_streak(statistics),
        _("Longest streak"): grouped(best),
    }
    charts.figures(rect, captioned)


def list_rows(app: AppContext, rect: Rect, name: str) -> Element:
    """Return a row for each of a person's lists, which opens the page of its words."""
    lists = played_lists(app, name)
    if not lists:
        return Label(rect, no_words_yet(), theme.DETAIL, "centre")

    def draw_row(index: int, row: Rect) -> None:
        arrow, rest = row.cut_right(30)
        draw_list(lists[index], rest)
        icon("next", arrow.centre, 8, theme.MUTED)

    def show_words(index: int) -> None:
        app.stack.open(KnowledgeScreen(app, name, lists[index].key))

    return Rows(rect.inset(-12, 0), "lists", len(lists), ROW_HEIGHT, draw_row, on_open=show_words)
