"""Millions of words in little more memory than their letters take."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import overload

_FREE = -1
_HASH_MASK = 0xFFFFFFFF


class PackedWords(Sequence[str]):
    """Words in order, without those that differ from an earlier one only in case.

    A list and a set would spend some 200 bytes on each word. Here the words lie end to end, and a
    hash table of their numbers makes ``in`` and ``index`` as quick as taking one by its number.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._letters = bytearray()
        self._bounds = array("I", [0])
        self._hashes = array("I")
        self._table = array("i", [_FREE]) * 1024
        for word in words:
            slot, hashed = self._look_up(word)
            if self._table[slot] == _FREE:
                self._table[slot] = len(self._hashes)
                self._hashes.append(hashed)
                self._letters += word.encode()
                self._bounds.append(len(self._letters))
                if 3 * len(self._hashes) > 2 * len(self._table):
                    self._grow_table()

    def __len__(self) -> int:
        return len(self._hashes)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        chosen = range(len(self))[index]
        return self._word(chosen) if isinstance(chosen, int) else list(map(self._word, chosen))

    def __iter__(self) -> Iterator[str]:
        return (self._letters[start:end].decode() for start, end in pairwise(self._bounds))

    def __contains__(self, word: object) -> bool:
        return self._number_of(word) is not None

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """Return a word's number, or raise ValueError."""
        number = self._number_of(value)
        if number is None or number not in range(len(self))[start:stop]:
            raise ValueError("the word is not in the list")
        return number

    def _word(self, number: int) -> str:
        return self._letters[self._bounds[number] : self._bounds[number + 1]].decode()

    def _number_of(self, word: object) -> int | None:
        number = self._table[self._look_up(word)[0]] if isinstance(word, str) else _FREE
        return number if number != _FREE and self._word(number) == word else None

    def _look_up(self, word: str) -> tuple[int, int]:
        """Return the slot that has this word in any case, or else is free for it; and its hash."""
        lower, table = word.lower(), self._table
        hashed = hash(lower) & _HASH_MASK
        slot = hashed % len(table)
        while (number := table[slot]) != _FREE:
            if self._hashes[number] == hashed and self._word(number).lower() == lower:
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
