"""The keys that are down, and which screen or dialog each of them was meant for."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ui_kivy.toolkit.input.keys import Key


class _Press(NamedTuple):
    key: Key
    layer: object


class HeldKeys:
    """Knows each key that is down by its source: a keyboard's key, or a gamepad's."""

    def __init__(self) -> None:
        self._presses: dict[Hashable, _Press] = {}

    def __iter__(self) -> Iterator[Key]:
        return (press.key for press in self._presses.values())

    def press(self, source: Hashable, key: Key, layer: object) -> Key | None:
        """Note a key going down on a layer, or repeating.

        Returns:
            The key for that layer, or None if it is merely still held from another one.
        """
        if source not in self._presses:
            self._presses[source] = _Press(key, layer)
            return key
        return key._replace(repeat=True) if self.began_on(source, layer) else None

    def began_on(self, source: Hashable, layer: object) -> bool:
        """Whether a key that is down went down on this layer."""
        return self._presses[source].layer is layer

    def release(self, source: Hashable) -> Key | None:
        """Note a key coming up, and return it if it was known to be down."""
        press = self._presses.pop(source, None)
        return press.key if press else None
