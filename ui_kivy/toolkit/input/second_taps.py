"""The second half of a double tap, which is meant for what the first half has taken away."""

from math import dist

from kivy.clock import Clock

from ui_kivy.toolkit.drawing.rect import Point

_SECONDS = 0.35
_REACH = 30


class SecondTaps:
    """Remembers the last tap, so as to know one that merely repeats it."""

    def __init__(self) -> None:
        self._last: tuple[Point, float, object] | None = None

    def is_stray(self, point: Point, layer: object) -> bool:
        """Note a tap, and return whether it repeats the last one, but on another layer."""
        last, self._last = self._last, (point, Clock.get_time(), layer)
        if last is None:
            return False
        where, when, meant = last
        repeats = Clock.get_time() - when < _SECONDS and dist(point, where) < _REACH
        return bool(repeats and layer is not meant)
