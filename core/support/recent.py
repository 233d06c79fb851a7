"""A memory for the last few results of slow work."""

from typing import Generic, TypeVar

KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")


class Recent(Generic[KeyT, ValueT]):
    """Unlike ``lru_cache``, it can be asked without doing the work, and never hashes a huge key.

    Threads may share it: at worst one of them does the work again.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: list[tuple[KeyT, ValueT]] = []

    def get(self, key: KeyT) -> ValueT | None:
        """Return what was put under a key, if it is still there."""
        return next((value for known, value in self._entries if known == key), None)

    def put(self, key: KeyT, value: ValueT) -> None:
        """Keep a value, and forget the one that was put longest ago if there are too many."""
        others = [entry for entry in self._entries if entry[0] != key]
        self._entries = [(key, value), *others][: self._size]
