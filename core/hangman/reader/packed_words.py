"""Millions of words in little more memory than their letters take."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import overload

_FREE = -1
_HASH_MASK = 0xFFFFFFFF


class PackedTexts(Sequence[str]):
    """Texts that lie end to end, where a list would spend some 60 bytes more on each.

    Args:
        empty: How many empty texts it begins with.
    """

    def __init__(self, empty: int = 0) -> None:
        self._letters = bytearray()
        self._bounds = array("I", [0]) * (empty + 1)

    def __len__(self) -> int:
        return len(self._bounds) - 1

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        chosen = range(len(self))[index]
        return self._text(chosen) if isinstance(chosen, int) else list(map(self._text, chosen))

    def __iter__(self) -> Iterator[str]:
        return (self._letters[start:end].decode() for start, end in pairwise(self._bounds))

    def add(self, text: str) -> bool:
        """Put a text at the end, and return whether it was taken."""
        self._letters += text.encode()
        self._bounds.append(len(self._letters))
        return True

    def _text(self, number: int) -> str:
        return self._letters[self._bounds[number] : self._bounds[number + 1]].decode()


class PackedWords(PackedTexts):
    """Words in order, without those that differ from an earlier one only in case.

    A hash table of their numbers makes ``in`` and ``index`` as quick as taking one by its number.
    """

    def __init__(self, words: Iterable[str] = ()) -> None:
        super().__init__()
        self._hashes = array("I")
        self._table = array("i", [_FREE]) * 1024
        for word in words:
            self.add(word)

    def add(self, text: str) -> bool:
        """Put a word at the end, and return whether it was new."""
        slot, hashed = self._look_up(text)
        if self._table[slot] != _FREE:
            return False
        self._table[slot] = len(self._hashes)
        self._hashes.append(hashed)
        if 3 * len(self._hashes) > 2 * len(self._table):
            self._grow_table()
        return PackedTexts.add(self, text)

    def __contains__(self, word: object) -> bool:
        return self._number_of(word) is not None

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """Return a word's number, or raise ValueError."""
        number = self._number_of(value)
        if number is None or number not in range(len(self))[start:stop]:
            raise ValueError("the word is not in the list")
        return number

    def _number_of(self, word: object) -> int | None:
        number = self._table[self._look_up(word)[0]] if isinstance(word, str) else _FREE
        return number if number != _FREE and self._text(number) == word else None

    def _look_up(self, word: str) -> tuple[int, int]:
        """Return the slot that has this word in any case, or else is free for it; and its hash."""
        lower, table = word.lower(), self._table
        hashed = hash(lower) & _HASH_MASK
        slot = hashed % len(table)
        while (number := table[slot]) != _FREE:
            if self._hashes[number] == hashed and self._text(number).lower() == lower:
                break
            slot = (slot + 1) % len(table)
        return slot, hashed

    def _grow_table(self) -> None:
        size = 2 * len(self._table)
        table = self._table = array("i", [_FREE]) * size
        for number, hashed in enumerate(self._hashes):
            slot = hashed % size
            while table[slot] != _FREE:
                slot = (slot + 1) % size
            table[slot] = number
