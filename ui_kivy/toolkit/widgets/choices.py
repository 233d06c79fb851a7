"""Controls that hold a value: a switch, a choice of a few, and a slider."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.control import Control

ValueT = TypeVar("ValueT")

_STEPS = {"left": -1, "right": 1}


class Switch(Control):
    """A row with a title, an explanation, and a switch at its end."""

    def __init__(
        self,
        rect: Rect,
        name: str,
        wording: tuple[str, str],
        value: bool,
        on_change: Callable[[bool], object],
    ) -> None:
        super().__init__(rect, name)
        self.value = value
        self._title, self._explanation = wording
        self._on_change = on_change

    def activate(self) -> None:
        """Flip the switch."""
        self.value = not self.value
        self.redraw()
        self._on_change(self.value)

    def draw(self) -> None:
        """Draw the title, the explanation and the switch."""
        shapes.rounded_rect(self.rect, self.radius, theme.RAISED if self.pressed else theme.PANEL)
        end, words = self.rect.inset(theme.PADDING, 0).cut_right(56, theme.GAP)
        title, explanation = words.centred(words.width, 44).cut_top(24)
        text.write(self._title, title, theme.BODY)
        text.write(self._explanation, explanation, theme.SMALL)
        track = end.centred(56, 30)
        shapes.rounded_rect(track, 15, theme.ACCENT if self.value else theme.BACKGROUND)
        knob = (track.right - 15 if self.value else track.x + 15, track.centre[1])
        shapes.disc(knob, 11.5, theme.BACKGROUND if self.value else theme.MUTED)
        if self.value:
            icon("check", knob, 6.5, theme.ACCENT)


class Choice(Control, Generic[ValueT]):
    """A few options side by side, one of which is chosen."""

    def __init__(
        self,
        rect: Rect,
        name: str,
        options: Mapping[ValueT, str],
        value: ValueT,
        on_change: Callable[[ValueT], object],
    ) -> None:
        super().__init__(rect, name)
        self.value = value
        self.cells = dict(zip(options, rect.columns(len(options)), strict=True))
        self._labels = options
        self._on_change = on_change
        self._touched = value

    def press(self, point: Point) -> None:
        """Light up the option under the finger."""
        self._touched = self._option_at(point)
        self.redraw()

    def drag(self, point: Point) -> None:
        """Follow the finger from option to option."""
        if self._option_at(point) != self._touched:
            self.press(point)

    def tap(self, point: Point) -> None:
        """Choose the option under the finger."""
        self._choose(self._option_at(point))

    def activate(self) -> None:
        """Choose the next option, and after the last the first."""
        values = list(self.cells)
        self._choose(values[(values.index(self.value) + 1) % len(values)])

    def key(self, key: Key) -> bool:
        """Choose with Left and Right; past either end, the focus moves on."""
        values = list(self.cells)
        index = values.index(self.value) + _STEPS.get(key.name, len(values))
        if not 0 <= index < len(values):
            return super().key(key)
        self._choose(values[index])
        return True

    def draw(self) -> None:
        """Draw the options, with the chosen one highlighted."""
        shapes.rounded_rect(self.rect, self.radius, theme.RAISED)
        for value, cell in self.cells.items():
            chosen = value == self.value
            if chosen:
                shapes.rounded_rect(cell.inset(4), self.radius - 3, theme.TEXT)
            style = theme.LABEL.coloured(theme.BACKGROUND) if chosen else theme.BODY
            text.write(self._labels[value], cell.inset(8, 0), style, "centre")
        if self.pressed:
            shapes.rounded_rect(self.cells[self._touched].inset(4), self.radius - 3, theme.PRESSED)

    def _option_at(self, point: Point) -> ValueT:
        return min(self.cells, key=lambda value: abs(self.cells[value].centre[0] - point[0]))

    def _choose(self, value: ValueT) -> None:
        if value != self.value:
            self.value = value
            self.redraw()
            self._on_change(value)


class Slider(Control):
    """A whole number from 0 to a maximum, set by dragging, the wheel, or Left and Right."""

    _KNOB = 13

    def __init__(
        self,
        rect: Rect,
        name: str,
        value: int,
        maximum: int,
        on_change: Callable[[int], object],
        step: int = 1,
    ) -> None:
        super().__init__(rect, name)
        self.value = value
        self.maximum = maximum
        self._step = step
        self._on_change = on_change
        self._track = rect.centred(rect.width - 2 * self._KNOB, 8)

    def show(self, value: int) -> None:
        """Move the knob without reporting it."""
        if value != self.value:
            self.value = value
            self.redraw()

    def x_of(self, value: int) -> float:
        """Return where a value lies along the track."""
        return self._track.x + self._track.width * value / max(self.maximum, 1)

    def drag(self, point: Point) -> None:
        """Take the value under the finger."""
        share = (point[0] - self._track.x) / self._track.width
        self._set(round(share * self.maximum / self._step) * self._step)

    press = drag

    def wheel(self, notches: int) -> None:
        """Move a step for each notch: up is more."""
        self._set(self.value - notches * self._step)

    def key(self, key: Key) -> bool:
        """Move a step with Left and Right."""
        if key.name in _STEPS:
            self._set(self.value + _STEPS[key.name] * self._step)
        return key.name in _STEPS

    def draw(self) -> None:
        """Draw the track and the knob."""
        knob = self.x_of(self.value)
        shapes.rounded_rect(self._track, 4, theme.RAISED)
        shapes.rounded_rect(
            self._track._replace(width=max(knob - self._track.x, 8)), 4, theme.ACCENT
        )
        shapes.disc((knob, self._track.centre[1]), self._KNOB, theme.TEXT)

    def _set(self, value: int) -> None:
        value = max(0, min(value, self.maximum))
        if value != self.value:
            self.show(value)
            self._on_change(value)
