"""A name's Centipede figures: scores over time, and accuracy."""

from typing import TYPE_CHECKING

from core.centipede.wording import clock
from core.support.language import _, grouped, ngettext
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import charts, text
from ui_kivy.toolkit.drawing.rect import Rect

if TYPE_CHECKING:
    from eventstore.projections.statistics import Statistics


def draw_statistics(rect: Rect, statistics: "Statistics", best: int) -> None:
    """Draw the figures above a bar for each of the latest games."""
    total = statistics.total
    top, rest = rect.cut_top(charts.FIGURES_HEIGHT, 6)
    captioned = {
        ngettext("Game played", "Games played", total["matches"]): grouped(total["matches"]),
        _("Record"): grouped(best),
        _("Shots that hit"): f"{total['hits'] * 100 // max(total['shots'], 1)} %",
        _("Time played"): clock(total["ticks"]),
    }
    charts.figures(top, captioned)
    scores = [tally.get("score", 0) for tally in statistics.recent]
    highest = max(scores, default=0)
    words, chart = rest.cut_bottom(62, 4)
    chart = chart.cut_top(30)[1]
    colours = [theme.ACCENT if score == highest else theme.MUTED for score in scores]
    tallest = charts.bars(chart, scores, highest, colours)[scores.index(highest)]
    left = max(chart.x, min(tallest.centre[0] - 50, chart.right - 100))
    text.write(grouped(highest), Rect(left, chart.y - 30, 100, 26), theme.LABEL, "centre")
    caption = ngettext(
        "The score of the last game.",
        "The scores of the last {count} games, the latest on the right.",
        len(scores),
    )
    if highest > best:
        caption = _("{caption} Not every game counts for the record.", caption=caption)
    text.paragraph(caption, words, theme.SMALL, "centre")
