"""The words, topics and clues of the lists that come with the game."""

from hashlib import sha256

import pytest

from core.hangman.clues import safe_clue
from core.hangman.letters import why_unplayable
from core.hangman.shipped import CHILDRENS_LISTS, LISTS, TOPICS, shipped_list, shipped_words

CLASSIC = (
    "Geburtstag Entwickler Krokodil Geheimnis Überraschung Abenteuer Bibliothek Sonnenschein "
    "Phänomen Elefant Gewitter Universum Harmonie Gitarre Paradies Praktikant Kirschbaum "
    "Zirkulation Hauptquartier Kommunikation"
)


def test_the_classic_list_is_fixed():
    assert shipped_words("classic") == CLASSIC.split()


@pytest.mark.parametrize("name", ["de", "en"])
def test_a_shipped_list_has_300_different_playable_words(name):
    words = shipped_words(name)
    assert len({word.lower() for word in words}) == len(words) == 300
    assert not any(map(why_unplayable, words))


@pytest.mark.parametrize(
    ("name", "digest"),
    [("classic", "e97f4ed7102d"), ("de", "ecc392185906"), ("en", "f93951683357")],
)
def test_words_and_order_are_those_of_the_first_release_so_a_seed_draws_the_same(name, digest):
    lines = "".join(f"{word}\n" for word in shipped_words(name))
    assert sha256(lines.encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("name", LISTS)
def test_every_word_has_a_short_clue_of_its_own_that_does_not_contain_it(name):
    clues = {word: entry.clue for word, entry in shipped_list(name).items()}
    assert [word for word, clue in clues.items() if not 8 <= len(clue) <= 55] == []
    assert [word for word, clue in clues.items() if word.casefold() in clue.casefold()] == []
    assert [word for word, clue in clues.items() if safe_clue(word, clue) != clue] == []
    assert len(set(clues.values())) == len(clues)


@pytest.mark.parametrize("name", CHILDRENS_LISTS)
def test_every_word_has_a_topic_and_every_topic_ten_short_words(name):
    assert {entry.topic for entry in shipped_list(name).values()} == set(TOPICS)
    assert [topic for topic in TOPICS if len(shipped_words(name, topic, short=True)) < 10] == []
