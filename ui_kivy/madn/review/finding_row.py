"""Draws a row of the review's lists."""

from collections.abc import Sequence

from ui_kivy.madn.board.art import draw_badge
from ui_kivy.madn.review.findings import Finding
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Point, Rect


def draw_finding(finding: Finding, rect: Rect) -> None:
    """Draw the badges, the headline with its figure, and up to two lines of detail."""
    badge, words = rect.inset(8, 2).cut_left(30, 10)
    if finding.share:
        arrow, words = words.cut_right(16, 6)
        icon("next", arrow.centre, 8, theme.MUTED)
    lines = min(2, len(text.wrap(finding.detail, words.width, theme.SMALL)))
    headline, detail = words.centred(words.width, 23 + lines * theme.SMALL.line_height).cut_top(23)
    if finding.figure:
        figure, headline = headline.cut_right(62, 6)
        text.write(finding.figure, figure, theme.LABEL.coloured(theme.ACCENT), "right")
    _draw_badges(badge.centre, finding.colours)
    text.write(finding.headline, headline, theme.LABEL)
    text.paragraph(finding.detail, detail, theme.SMALL)


def _draw_badges(centre: Point, colours: Sequence[str]) -> None:
    """Draw one colour's badge, or a team's two smaller ones in the same place."""
    radius, shifts = (14, [0]) if len(colours) == 1 else (11, [-1, 1])
    for colour, shift in zip(colours, shifts, strict=True):
        draw_badge((centre[0] + 5 * shift, centre[1] + 9 * shift), radius, colour)
