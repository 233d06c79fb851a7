"""Packed words answer as a list of them would."""

import pytest

from core.hangman.reader import packed_words
from core.hangman.reader.packed_words import PackedWords

WORDS = [f"Löwe {number}" for number in range(3000)]


def test_they_keep_their_order_and_first_spelling():
    packed = PackedWords([*WORDS, *map(str.upper, WORDS), "Maße", "Masse"])
    assert list(packed) == [*WORDS, "Maße", "Masse"]
    assert (len(packed), packed[0], packed[-1], packed[1:3]) == (
        3002,
        WORDS[0],
        "Masse",
        WORDS[1:3],
    )
    with pytest.raises(IndexError):
        packed[3002]


def test_a_word_is_found_only_as_it_is_spelled():
    packed = PackedWords(WORDS)
    assert [packed.index(word) for word in WORDS] == list(range(3000))
    assert [word in packed for word in ("Löwe 7", "löwe 7", "Bär", 7)] == [True, *[False] * 3]
    for arguments in (["löwe 7"], ["Löwe 7", 8], ["Löwe 7", 0, 7]):
        with pytest.raises(ValueError, match="not in the list"):
            packed.index(*arguments)


def test_words_with_the_same_hash_stay_apart(monkeypatch):
    monkeypatch.setattr(packed_words, "hash", lambda _word: 1023, raising=False)
    assert list(PackedWords(["Ei", "Eis", "EIS", "Reis"])) == ["Ei", "Eis", "Reis"]
