"""Everyone's chances over the whole match, stacked, with a line at the moment shown."""

from collections.abc import Callable, Sequence

from core.madn.report.wording import percent
from core.madn.state import Table
from ui_kivy.madn.board.art import draw_badge
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.picture import Picture
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.widgets.control import Control

_UNITS_PER_SAMPLE = 2
_SCALE_WIDTH = 40
_SCALE = theme.SMALL._replace(size=13)
_READING_HEIGHT = 26
_BADGE_RADIUS = 9
# Black itself would vanish against the panel.
_BLACK = theme.mix(theme.PLAYER_COLOURS["black"], theme.MUTED, 0.3)


class ChanceGraph(Control):
    """The graph of the chances. A tap or a drag on it goes to that step.

    Every side has one band, a team's in its first colour. Below them stand the sides' badges, each
    with its chance at the step shown.

    Args:
        rect: Its place.
        table: The colours and the sides.
        chances: Each seat's chance at each step.
        on_seek: Gets the step under the finger.
    """

    focusable = False

    def __init__(
        self,
        rect: Rect,
        table: Table,
        chances: Sequence[Sequence[float]],
        on_seek: Callable[[int], object],
    ) -> None:
        super().__init__(rect, "graph")
        self.step = 0
        self._table = table
        self._chances = chances
        self._on_seek = on_seek
        self._reading, above = rect.cut_bottom(_READING_HEIGHT, 4)
        self._scale, self._plot = above.cut_left(_SCALE_WIDTH, 4)
        self._picture = Picture(self._plot.width, self._plot.height, theme.PANEL, self._draw_bands)

    def show(self, step: int) -> None:
        """Move the line to a step."""
        self.step = step
        self.redraw()

    def drag(self, point: Point) -> None:
        """Go to the step under the finger."""
        share = (point[0] - self._plot.x) / self._plot.width
        self._on_seek(round(share * (len(self._chances) - 1)))

    press = drag

    def draw(self) -> None:
        """Draw the bands with their scale, the line, and the chances there."""
        plot = self._plot
        self._picture.show(plot[:2])
        label = self._scale._replace(height=_SCALE.size)
        for chance in (1, 0.5, 0):
            place = label.moved(0, (1 - chance) * (plot.height - label.height))
            text.write(percent(chance), place, _SCALE, "right")
        shapes.block(plot.centred(plot.width, 1), theme.faded(theme.WHITE, 0.45))
        x = plot.x + plot.width * self.step / max(len(self._chances) - 1, 1)
        ends = [(x, plot.y - 2), (x, plot.bottom + 2)]
        shapes.line(ends, 5, theme.BACKGROUND)
        shapes.line(ends, 2.5, theme.WHITE)
        self._draw_reading()

    def _draw_reading(self) -> None:
        sides = self._table.sides
        for side, cell in zip(sides, self._reading.columns(len(sides), 2), strict=True):
            rest = cell.centred(len(side) * (2 * _BADGE_RADIUS + 4) + 54, cell.height)
            for seat in side:
                badge, rest = rest.cut_left(2 * _BADGE_RADIUS, 4)
                draw_badge(badge.centre, _BADGE_RADIUS, self._table.colours[seat])
            text.write(percent(self._chances[self.step][side[0]]), rest, theme.LABEL)

    def _draw_bands(self, rect: Rect) -> None:
        last, samples = len(self._chances) - 1, int(rect.width / _UNITS_PER_SAMPLE)
        sampled = [self._chances[round(last * sample / samples)] for sample in range(samples + 1)]
        # From the top band down, each covering the lower part of the one before.
        for band, side in reversed(list(enumerate(self._table.sides))):
            edge = [
                (rect.width * sample / samples, rect.height * (1 - sum(chances[: band + 1])))
                for sample, chances in enumerate(sampled)
            ]
            colour = self._table.colours[side[0]]
            shapes.area(
                edge, rect.bottom, _BLACK if colour == "black" else theme.PLAYER_COLOURS[colour]
            )
