"""The base of screens and dialogs, and what it needs from the window that shows it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from math import dist
from pathlib import Path
from typing import Protocol, TypeVar

from kivy.clock import Clock
from kivy.uix.widget import Widget

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.effects import Effects
from ui_kivy.toolkit.input.keys import DIRECTIONS, Key
from ui_kivy.toolkit.jobs import JobRunner
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.control import Control
from ui_kivy.toolkit.widgets.element import Element
from ui_kivy.toolkit.widgets.toast import Toaster
from ui_kivy.toolkit.widgets.viewport import Viewport

ElementT = TypeVar("ElementT", bound=Element)
ResultT = TypeVar("ResultT")

_SECONDS_BETWEEN_LOOKS = 0.05


class Stack(Protocol):
    """The part of ``LayerStack`` that a layer uses."""

    viewport: Viewport
    layers: list["Layer"]
    keyboard_in_use: bool

    @property
    def front(self) -> "Layer | None":
        """The layer that gets the input."""

    def open(self, layer: "Layer") -> None:
        """Put a layer on top."""

    def close(self, layer: "Layer") -> None:
        """Close a layer and all above it."""


class Host(Protocol):
    """All that the toolkit knows of the application.

    Attributes:
        toasts: Shows short notes.
        effects: Plays sounds, and says whether to keep animations calm.
        jobs: Runs work off the drawing thread.
        last_folder: Where the file picker opens.
    """

    toasts: Toaster
    effects: Effects
    jobs: JobRunner
    last_folder: Path

    @property
    def stack(self) -> Stack:
        """The open layers."""


class Layer(Widget):
    """A screen, or a dialog over one. It lays out its elements and keeps the keyboard's focus.

    The elements are built from the layer's state and the window's size, again if either changes.

    Attributes:
        host: The window that shows it.
        focus: The name of the control that keys go to.
        is_half_built: Whether an error has cut its last ``build`` short.
        opaque: Whether it hides the layers below it.
    """

    opaque = True

    def __init__(self, host: Host, focus: str = "") -> None:
        super().__init__()
        self.host = host
        self.focus = focus
        self.is_half_built = False

    @property
    def controls(self) -> list[Control]:
        """The controls, in the order they were added."""
        return [child for child in reversed(self.children) if isinstance(child, Control)]

    def build(self, area: Rect) -> None:
        """Add the elements for a window of this size."""

    def rebuild(self) -> None:
        """Replace all elements."""
        self.dismantle()
        self.is_half_built = True
        self.build(self.host.stack.viewport.area)
        self.is_half_built = False
        self.show_focus()

    def dismantle(self) -> None:
        """Remove all elements."""
        for child in self.children:
            child.stop()
            # A widget is only freed by the garbage collector, whose pauses grow with what it holds.
            child.canvas.clear()
        self.clear_widgets()

    def add(self, element: ElementT) -> ElementT:
        """Put an element on top of the others."""
        self.add_widget(element)
        element.redraw()
        return element

    def add_buttons(self, row: Rect, actions: Sequence[Action]) -> list[Button]:
        """Fill a row with buttons of equal width."""
        cells = row.columns(len(actions), theme.GAP)
        return [self.add(Button(cell, action)) for cell, action in zip(cells, actions, strict=True)]

    def when_done(self, job: Future[ResultT], then: Callable[[Future[ResultT]], object]) -> None:
        """Pass a job to ``then`` on the drawing thread, once it is done and this layer is in front.

        If this layer is closed before that, ``then`` is never called.
        """

        def look(_seconds: float) -> None:
            if job.done() and self.host.stack.front is self:
                then(job)
            elif self in self.host.stack.layers:
                Clock.schedule_once(look, _SECONDS_BETWEEN_LOOKS)

        Clock.schedule_once(look, _SECONDS_BETWEEN_LOOKS)

    def came_to_front(self) -> None:
        """Start whatever runs by itself: this layer is now the topmost."""

    def left_front(self) -> None:
        """Stop whatever runs by itself: this layer is covered, or closing."""

    def closed(self) -> None:
        """Release what this layer holds: it will not be shown again."""

    def lost_focus(self) -> None:
        """React to another window becoming the active one, or to this one being hidden."""

    def key_up(self, key: Key) -> None:
        """React to a key being let go."""

    def go_back(self) -> None:
        """React to Esc and the back button."""
        self.host.stack.close(self)

    def show_help(self) -> None:
        """React to F1."""

    def show_refusal(self, reason: str) -> None:
        """Tell the user why an input was refused."""
        self.host.toasts.show(reason)

    def typed(self, characters: str) -> None:
        """React to text from the keyboard."""

    def composing(self, characters: str) -> None:
        """React to text that an input method has not finished yet; empty when there is none."""

    def key(self, key: Key) -> bool:
        """Give a key to the focused control, or move the focus; return whether it was used."""
        focused = self.focused_control()
        if focused is None:
            return False
        if focused.key(key):
            return True
        reachable = self._focusable()
        if key.name == "tab":
            step = -1 if key.shift else 1
            self.move_focus(reachable[(reachable.index(focused) + step) % len(reachable)].name)
        elif key.name in DIRECTIONS:
            self.move_focus(_neighbour(focused, reachable, DIRECTIONS[key.name]).name)
        return key.name == "tab" or key.name in DIRECTIONS

    def move_focus(self, name: str) -> None:
        """Send keys to the control of this name."""
        self.focus = name
        self.show_focus()

    def show_focus(self) -> None:
        """Ring the focused control, if the keyboard is in use and this layer is in front."""
        visible = self.host.stack.keyboard_in_use and self.host.stack.front is self
        focused = self.focused_control() if visible else None
        for control in self.controls:
            if control.focused != (control is focused):
                control.focused = control is focused
                control.redraw()

    def _focusable(self) -> list[Control]:
        return [control for control in self.controls if control.focusable]

    def focused_control(self) -> Control | None:
        """Return the control that keys go to."""
        reachable = self._focusable()
        named = (control for control in reachable if control.name == self.focus)
        return next(named, reachable[0] if reachable else None)


def _neighbour(start: Control, controls: list[Control], direction: tuple[int, int]) -> Control:
    """Return the nearest control that lies wholly in a direction, or ``start`` if none does."""

    def gaps(rect: Rect) -> tuple[float, float]:
        left, right = start.rect.x - rect.right, rect.x - start.rect.right
        above, below = start.rect.y - rect.bottom, rect.y - start.rect.bottom
        if direction[0]:
            return (right if direction[0] > 0 else left), max(above, below, -20)
        return (below if direction[1] > 0 else above), max(left, right, -20)

    def distance(control: Control) -> tuple[float, float]:
        ahead, aside = gaps(control.rect)
        return round(ahead + 3 * aside), dist(control.rect.centre, start.rect.centre)

    candidates = [control for control in controls if gaps(control.rect)[0] > -1]
    return min(candidates, key=distance, default=start)
