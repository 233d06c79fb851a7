"""Everyone's chances over the whole match, stacked, with a line at the moment shown."""

from collections.abc import Callable, Sequence

from core.madn.state import Table
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.picture import Picture
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.widgets.control import Control

_UNITS_PER_SAMPLE = 2
_SAMPLES_PER_STRIPE = 4
# Black itself would vanish against the panel.
_BLACK = theme.mix(theme.PLAYER_COLOURS["black"], theme.MUTED, 0.3)


class ChanceGraph(Control):
    """The graph of the chances. A tap or a drag on it goes to that step.

    Every side has one band; a team's is striped in its two colours.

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
        self._picture = Picture(rect.width, rect.height, theme.PANEL, self._draw_bands)

    def show(self, step: int) -> None:
        """Move the line to a step."""
        self.step = step
        self.redraw()

    def drag(self, point: Point) -> None:
        """Go to the step under the finger."""
        self._on_seek(round((point[0] - self.rect.x) / self.rect.width * (len(self._chances) - 1)))

    press = drag

    def draw(self) -> None:
        """Draw the bands and the line."""
        self._picture.show(self.rect[:2])
        x = self.rect.x + self.rect.width * self.step / max(len(self._chances) - 1, 1)
        ends = [(x, self.rect.y - 3), (x, self.rect.bottom + 3)]
        shapes.line(ends, 5, theme.BACKGROUND)
        shapes.line(ends, 2.5, theme.WHITE)

    def _draw_bands(self, rect: Rect) -> None:
        last, samples = len(self._chances) - 1, int(rect.width / _UNITS_PER_SAMPLE)
        sampled = [self._chances[round(last * sample / samples)] for sample in range(samples + 1)]
        # From the top band down, each covering the lower part of the one before.
        for band, side in reversed(list(enumerate(self._table.sides))):
            edge = [
                (rect.width * sample / samples, rect.height * (1 - sum(chances[: band + 1])))
                for sample, chances in enumerate(sampled)
            ]
            first, *partner = (_fill(self._table.colours[seat]) for seat in side)
            shapes.area(edge, rect.bottom, first)
            for second in partner:
                for start in range(0, samples, 2 * _SAMPLES_PER_STRIPE):
                    shapes.area(edge[start : start + _SAMPLES_PER_STRIPE + 1], rect.bottom, second)


def _fill(colour: str) -> theme.Rgba:
    return _BLACK if colour == "black" else theme.PLAYER_COLOURS[colour]
