"""What a long list costs: it is parsed once, in little memory, and its report stays short."""

import tracemalloc
from itertools import islice, product
from string import ascii_lowercase
from unittest.mock import Mock

import pytest

from core.hangman.reader import word_list
from core.hangman.reader.word_list import SKIPPED_KEPT, parse_word_list, read_word_list
from core.support.language import speaking


def many_words(form):
    endings = islice(product(ascii_lowercase, repeat=4), 60_000)
    return "".join(form.format("".join(ending)) for ending in endings)


def holding(text):
    return Mock(read_file=lambda _path, _limit: text.encode())


@pytest.mark.parametrize(
    "data",
    [
        many_words("Haus{}\n").encode(),
        pytest.param(many_words("Käse{};x\r\n").encode("cp1252"), marks=pytest.mark.slow),
        b"Ei\n" + b"1\n" * 200_000,
        pytest.param(many_words("Haus{}, ").encode(), marks=pytest.mark.slow),
    ],
    ids=["list", "old table", "nearly all skipped", "one line"],
)
def test_parsing_takes_a_few_times_the_size_of_the_file(data):
    tracemalloc.start()
    try:
        parse_word_list(data)
        _now, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 7 * len(data)


def test_the_report_names_the_first_skipped_entries_and_counts_the_rest():
    found = parse_word_list(b"Ei\n" + b"1\n" * (SKIPPED_KEPT + 5))
    assert len(found.skipped) == SKIPPED_KEPT
    assert found.report()[-2:] == [
        f"Line {SKIPPED_KEPT + 1}: '1' is skipped: '1' is not a letter of the game.",
        "And 5 more entries.",
    ]
    assert found.report(2)[2:] == [f"And {SKIPPED_KEPT + 3} more entries."]


def test_a_huge_entry_is_not_kept_but_its_reason_is():
    (skipped,) = parse_word_list(b"Ei\n" + b"a" * 100_000 + b"1").skipped
    assert len(skipped.entry) < 200
    assert str(skipped).endswith("it has more than 40 letters.")


def test_the_same_content_is_parsed_once_and_reported_in_any_language(monkeypatch):
    parse = Mock(wraps=parse_word_list)
    monkeypatch.setattr(word_list, "parse_word_list", parse)
    first, second = holding("Wiesel\nx"), holding("Iltis")
    for context in (first, second, first, second):
        read_word_list("animals", context)
    with speaking("de"):
        assert "Buchstaben" in read_word_list("animals", first).report()[0]
    assert parse.call_count == 2


def test_progress_rises_through_the_file():
    shares = []
    parse_word_list(many_words("Haus{}\n").encode(), shares.append)
    assert shares == sorted(set(shares))
    assert (shares[0], shares[-1]) == (0, pytest.approx(0.9, abs=0.1))
