"""Everyone's chances over the whole match, stacked, with a line at the moment shown."""

from collections.abc import Callable, Sequence

from core.madn.state import Table
from ui_kivy.madn.board.art import draw_badge
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.picture import Picture
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.widgets.control import Control

_UNITS_PER_SAMPLE = 2
_SMALLEST_BADGE, _LARGEST_BADGE = 5, 11
# Black itself would vanish against the panel.
_BLACK = theme.mix(theme.PLAYER_COLOURS["black"], theme.MUTED, 0.3)


class ChanceGraph(Control):
    """The graph of the chances. A tap or a drag on it goes to that step.

    Every side has one band; a team's has its first colour, and begins with both badges.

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
            colour = self._table.colours[side[0]]
            shapes.area(
                edge, rect.bottom, _BLACK if colour == "black" else theme.PLAYER_COLOURS[colour]
            )
        if self._table.setup.teams:
            self._draw_team_badges(rect)

    def _draw_team_badges(self, rect: Rect) -> None:
        floor = rect.height
        for side in self._table.sides:
            height = rect.height * self._chances[0][side[0]]
            radius = min(max(height * 0.4, _SMALLEST_BADGE), _LARGEST_BADGE)
            middle = min(max(floor - height / 2, radius), rect.height - radius)
            for index, seat in enumerate(side):
                centre = 6 + radius * (1 + 2.2 * index), middle
                shapes.disc(centre, radius + 1, theme.PANEL)
                draw_badge(centre, radius, self._table.colours[seat])
            floor -= height
