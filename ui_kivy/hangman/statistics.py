"""A name's Hangman figures: wins and streaks."""

from itertools import takewhile
from typing import TYPE_CHECKING

from core.hangman.events import USUAL_MISSES
from core.support.language import _, grouped
from ui_kivy.hangman.board.word import MISS
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import charts, text
from ui_kivy.toolkit.drawing.rect import Rect

if TYPE_CHECKING:
    from eventstore.projections.statistics import Statistics


def present_streak(statistics: "Statistics") -> str:
    """Return the wins since the last loss, with a plus if there may be earlier ones."""
    counting = [tally.get("wins", 0) for tally in reversed(statistics.recent) if tally.get("ranks")]
    streak = sum(takewhile(bool, counting))
    unknown = streak == len(counting) and statistics.total["ranks"] > len(counting)
    return f"{streak}+" if unknown else str(streak)


def draw_statistics(rect: Rect, statistics: "Statistics", best: int) -> None:
    """Draw the figures above a bar for each of the latest words."""
    total = statistics.total
    top, rest = rect.cut_top(charts.FIGURES_HEIGHT, theme.PADDING)
    captioned = {
        _("Words"): grouped(total["matches"]),
        _("Wins"): grouped(total["wins"]),
        _("In a row now"): present_streak(statistics),
        _("Longest streak"): grouped(best),
    }
    charts.figures(top, captioned)
    words, chart = rest.cut_bottom(82, 4)
    spare = [tally.get("spare", 0) for tally in statistics.recent]
    charts.bars(
        chart, spare, max([USUAL_MISSES, *spare]), [theme.GOOD if left else MISS for left in spare]
    )
    caption = _(
        "The latest words, the last on the right: the fewer misses, the taller the bar. "
        "Secret words and short lists do not count for streaks."
    )
    text.paragraph(caption, words, theme.SMALL, "centre")
