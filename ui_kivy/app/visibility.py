"""Keeps a window that is hidden or minimised from drawing."""

from functools import partial

from kivy.core.window import Window

from ui_kivy.toolkit.stack import LayerStack


class Visibility:
    """Follows whether the window can be seen, until it is closed."""

    def __init__(self, stack: LayerStack) -> None:
        self._stack = stack
        self._events = {
            **dict.fromkeys(("on_hide", "on_minimize"), partial(self._set, False)),
            **dict.fromkeys(("on_show", "on_restore", "on_maximize"), partial(self._set, True)),
            **dict.fromkeys(("on_draw", "on_flip"), self._skip_frame),
        }
        Window.bind(**self._events)

    def close(self) -> None:
        """Stop following it."""
        Window.unbind(**self._events)

    def _set(self, in_sight: bool, _window: object) -> None:
        was_in_sight, self._stack.in_sight = self._stack.in_sight, in_sight
        if in_sight:
            Window.canvas.ask_update()
        elif was_in_sight and self._stack.front is not None:
            self._stack.front.lost_focus()

    def _skip_frame(self, _window: object) -> bool:
        # A handler that returns True keeps Kivy's own from running.
        return not self._stack.in_sight
