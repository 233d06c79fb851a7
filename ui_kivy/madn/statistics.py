"""A name's MÄDN figures: wins, captures, and whether the die has been fair."""

from typing import TYPE_CHECKING

from core.madn.moves import SIX
from core.madn.tally import FACES, FEWEST_ROLLS_TO_JUDGE, is_within_chance
from core.support.language import _, grouped, ngettext
from ui_kivy.madn.board.art import draw_die
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import charts, shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

if TYPE_CHECKING:
    from eventstore.projections.statistics import Statistics


def verdict(counts: list[int]) -> str:
    """Say in plain words whether these counts of the six faces are within chance."""
    rolls = grouped(sum(counts))
    if sum(counts) < FEWEST_ROLLS_TO_JUDGE:
        return _("Too few rolls so far to say anything about the die.")
    if is_within_chance(counts):
        return _(
            "{rolls} rolls, and all within chance: a fair die looks just like this.", rolls=rolls
        )
    return _(
        "{rolls} rolls, and unusually uneven: a fair die does that to at most 1 player in 100.",
        rolls=rolls,
    )


def draw_statistics(rect: Rect, statistics: "Statistics") -> None:
    """Draw the figures above a chart of the die's faces."""
    total = statistics.total
    top, rest = rect.cut_top(charts.FIGURES_HEIGHT, 6)
    captions = {
        "matches": ngettext("Match played", "Matches played", total["matches"]),
        "wins": ngettext("Match won", "Matches won", total["wins"]),
        "captures": _("Captures"),
        "captured": _("Sent back"),
    }
    charts.figures(top, {caption: grouped(total[key]) for key, caption in captions.items()})
    counts = [total[f"face {face}"] for face in FACES]
    if rest.width > 3 * rest.height:
        # Below the chart, the verdict would leave the bars no height.
        words, chart = rest.cut_right(rest.width * 0.36, theme.MARGIN)
    else:
        words, chart = rest.cut_bottom(42, 2)
    dice, chart = chart.cut_bottom(28, 6)
    chart = chart.cut_top(26)[1]
    bars = charts.bars(chart, counts, max(counts), [theme.ACCENT] * SIX)
    if any(counts):
        even = chart.bottom - chart.height * sum(counts) / SIX / max(counts)
        shapes.line([(bars[0].x - 12, even), (bars[-1].right + 12, even)], 2, theme.TEXT)
    for face, count, bar in zip(FACES, counts, bars, strict=True):
        text.write(
            grouped(count),
            Rect(bar.x - 10, chart.y - 26, bar.width + 20, 26),
            theme.Style(16, bold=True),
            "centre",
        )
        draw_die(Rect.around((bar.centre[0], dice.centre[1]), 28, 28), face)
    text.paragraph(verdict(counts), words, theme.SMALL, "centre")
