"""Score, level, lives and record, beside the field or above it."""

from collections.abc import Callable

from core.centipede.state import State
from core.centipede.wording import difficulty_name
from core.support.language import _, grouped
from ui_kivy.centipede.board import art, palette
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.element import Element

_CAPTION = theme.Style(15, theme.MUTED, bold=True)
_MOST_SHIPS_DRAWN = 7


class Gauge(Element):
    """A captioned figure, redrawn only when it changes."""

    def __init__(
        self,
        rect: Rect,
        caption: str,
        read: Callable[[State], int],
        state: State,
        colour: theme.Rgba = theme.TEXT,
    ) -> None:
        super().__init__(rect)
        self.value = read(state)
        self._caption = caption
        self._read = read
        self._colour = colour

    def show(self, state: State) -> None:
        """Read the figure from a state, and redraw if it has changed."""
        if (value := self._read(state)) != self.value:
            self.value = value
            self.redraw()

    def draw(self) -> None:
        """Draw the caption with the figure below it."""
        caption, figure = self.rect.cut_top(self.rect.height * 0.32)
        text.write(self._caption.upper(), caption, _CAPTION)
        self.draw_figure(figure)

    def draw_figure(self, rect: Rect) -> None:
        """Write the value as a number; a subclass may draw it otherwise."""
        text.write(
            grouped(self.value), rect, theme.Style(rect.height * 0.8, self._colour, bold=True)
        )


class Lives(Gauge):
    """The gauge that shows a ship for each life."""

    def draw_figure(self, rect: Rect) -> None:
        """Draw the ships, or their number if they are too many."""
        if self.value > _MOST_SHIPS_DRAWN:
            super().draw_figure(rect)
            return
        width = min(rect.height * 0.75, rect.width / max(self.value, 1))
        for life in range(self.value):
            art.ship(
                art.Pen((rect.x + (life + 0.42) * width, rect.centre[1]), width / 10.5, halo=0)
            )


class Lead(Gauge):
    """How many points the player is ahead of a ghost, or behind."""

    def draw_figure(self, rect: Rect) -> None:
        """Draw the difference with its sign."""
        sign, colour = ("−", palette.SCORPION) if self.value < 0 else ("+", theme.GOOD)
        text.write(
            sign + grouped(abs(self.value)), rect, theme.Style(rect.height * 0.8, colour, bold=True)
        )


def gauges(places: list[Rect], state: State, record: int | None = None) -> list[Gauge]:
    """Return the gauges for score, level and lives, and for the record if one is given."""
    score, level, lives, *more = places
    found = [
        Gauge(score, _("Score"), lambda shown: shown.score, state),
        Gauge(level, _("Level"), lambda shown: shown.level, state),
        Lives(lives, _("Lives"), lambda shown: shown.lives, state),
    ]
    if record is not None:
        caption = _("Record · {difficulty}", difficulty=difficulty_name(state.started.difficulty))
        ranks = state.started.ranks
        caption = caption if ranks else _("Record · not at stake")
        found.append(
            Gauge(more[0], caption, lambda now: max(record, now.score * ranks), state, theme.ACCENT)
        )
    return found
