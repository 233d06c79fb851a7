"""The base of the widgets in which the replay viewer shows a game."""

from collections.abc import Sequence
from typing import Any

from ui_kivy.toolkit.widgets.element import Element


class Stage(Element):
    """Shows a game's state, and knows no rules."""

    def show(self, state: Any, seconds: float = 0, cues: Sequence[Any] = ()) -> None:  # noqa: ANN401
        """Show a state: at once and in silence, or as a step that takes this long."""
