"""How many pixels a design unit takes in the window as it is now."""

from collections.abc import Iterator
from contextlib import contextmanager

_DESIGN_SIZE = (1280, 800)
# Small screens get a tighter layout rather than unreadably small text.
_TIGHTEST_SIZE = (1066, 640)
_COMFORTABLE = 0.75

_pixels_per_unit = 1.0
_window_height = 0.0


def fit_window(width: float, height: float, footer: float = 0) -> None:
    """Choose the scale for a window of this size, less a strip along its bottom; all in pixels."""
    global _pixels_per_unit, _window_height
    _window_height = height
    long, short = max(width, height - footer, 1), max(min(width, height - footer), 1)
    proportional = min(long / _DESIGN_SIZE[0], short / _DESIGN_SIZE[1])
    tight = min(long / _TIGHTEST_SIZE[0], short / _TIGHTEST_SIZE[1], _COMFORTABLE)
    _pixels_per_unit = max(proportional, tight)


@contextmanager
def borrowed(pixels: float, height: float) -> Iterator[None]:
    """Draw for another surface meanwhile, which has so many pixels to a unit and this height."""
    global _pixels_per_unit, _window_height
    former = _pixels_per_unit, _window_height
    _pixels_per_unit, _window_height = pixels, height
    try:
        yield
    finally:
        _pixels_per_unit, _window_height = former


def pixels_per_unit() -> float:
    """Return how many pixels a design unit takes at the moment."""
    return _pixels_per_unit


def snap(units: float) -> float:
    """Round to the nearest whole pixel, which keeps text and edges sharp."""
    return round(units * _pixels_per_unit) / _pixels_per_unit


def to_pixels(x: float, y: float) -> tuple[float, float]:
    """Convert a point to the window's pixels, which count from the bottom left."""
    return x * _pixels_per_unit, _window_height - y * _pixels_per_unit
