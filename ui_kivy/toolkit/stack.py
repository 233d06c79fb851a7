"""Which screens and dialogs are open, and which of them gets the input."""

from ui_kivy.toolkit.input.held_keys import HeldKeys
from ui_kivy.toolkit.widgets.layer import Layer
from ui_kivy.toolkit.widgets.toast import Toaster
from ui_kivy.toolkit.widgets.viewport import Viewport


class LayerStack:
    """The open layers. The topmost opaque one is shown, with the dialogs above it.

    Attributes:
        viewport: The root widget, which holds the visible layers.
        layers: The open layers, the bottom one first.
        keyboard_in_use: Whether the last input was a key, so that the focus is to be shown.
        held_keys: The keys that are down, whichever layer they went down on.
        in_sight: False while the window is hidden or minimised.
    """

    def __init__(self, viewport: Viewport, toasts: Toaster) -> None:
        self.viewport = viewport
        self.layers: list[Layer] = []
        self.keyboard_in_use = False
        self.held_keys = HeldKeys()
        self.in_sight = True
        self._toasts = toasts

    @property
    def front(self) -> Layer | None:
        """The layer that gets the input."""
        return self.layers[-1] if self.layers else None

    def open(self, layer: Layer) -> None:
        """Put a screen or a dialog on top."""
        self.restack([*self.layers, layer])

    def close(self, layer: Layer) -> None:
        """Close a layer and all above it. The bottom one stays."""
        if layer in self.layers[1:]:
            self.restack(self.layers[: self.layers.index(layer)])

    def close_half_built(self) -> None:
        """Close the layers that an error has left without their way back."""
        for layer in self.layers[1:]:
            if layer.is_half_built:
                self.close(layer)

    def replace(self, layer: Layer, successor: Layer) -> None:
        """Close a layer and all above it, and open another in its place."""
        self.restack([*self.layers[: self.layers.index(layer)], successor])

    def use_keyboard(self, in_use: bool) -> None:
        """Show or hide the keyboard's focus."""
        if in_use != self.keyboard_in_use:
            self.keyboard_in_use = in_use
            if self.front is not None:
                self.front.show_focus()

    def rebuild(self) -> None:
        """Lay out all that is visible again, for a new window size or language."""
        self._toasts.clear()
        for layer in _visible(self.layers):
            layer.rebuild()

    def keep_footer(self, kept: bool) -> None:
        """Make the layers leave the viewport's footer free, or fill the window again."""
        self.viewport.keep_footer(kept)
        for layer in _visible(self.layers):
            layer.rebuild()

    def restack(self, layers: list[Layer]) -> None:
        """Make these the open layers."""
        self._toasts.clear()
        former, shown_before = self.front, _visible(self.layers)
        dropped = [layer for layer in self.layers if layer not in layers]
        self.layers = layers
        shown = _visible(layers)
        if former is not None:
            former.left_front()
            former.show_focus()
            for control in former.controls:
                control.call_off()
        for layer in shown_before:
            if layer not in shown:
                layer.dismantle()
                self.viewport.remove_widget(layer)
        for layer in dropped:
            layer.closed()
        for layer in shown:
            if layer not in shown_before:
                # Below a toast that a closing layer has left.
                self.viewport.add_widget(layer, index=int(self._toasts.current is not None))
                layer.rebuild()
        if layers:
            layers[-1].show_focus()
            layers[-1].came_to_front()


def _visible(layers: list[Layer]) -> list[Layer]:
    opaque = [index for index, layer in enumerate(layers) if layer.opaque]
    return layers[max(opaque, default=0) :]
