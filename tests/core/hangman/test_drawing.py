"""Which word a new match gets, and whether that match ranks."""

from itertools import pairwise

import pytest

from core.engine.decks import round_after
from core.engine.start_context import StartContext
from core.hangman.options import default_list
from core.hangman.shipped import shipped_words
from core.registry.games import game_named
from core.support.errors import Refused
from core.support.language import use_language

GAME = game_named("hangman")
CLASSIC = shipped_words("classic")


class Past(StartContext):
    """Every file holds the first words of the classic list."""

    def __init__(self, words=20):
        self.starts = []
        self.words = CLASSIC[:words]

    def present_round(self, deck):
        """Return it from what ``draw`` has started."""
        return round_after(started.draw for started in self.starts if started.draw.deck == deck)

    def read_file(self, path, limit):
        """Return the words, whatever the path."""
        return "\n".join(self.words).encode()

    def draw(self, count, **options):
        """Start some matches, and return their words."""
        for _ in range(count):
            self.starts.append(GAME.rules.start(len(self.starts), options, self))
        return [started.word for started in self.starts[-count:]]


def test_the_seed_draws_any_word_of_the_list_and_only_its_length_shows():
    starts = [GAME.rules.start(seed, {"list": "classic"}) for seed in range(200)]
    assert {started.word for started in starts} == set(CLASSIC)
    for started in starts:
        assert GAME.view(GAME.rules.initial(started))["pattern"].split() == ["_"] * len(
            started.word
        )


def test_each_round_has_every_word_once_whatever_other_lists_have_given():
    past = Past()
    for _round in range(3):
        past.draw(7, words="same words.txt")
        assert sorted(past.draw(20, list="classic")) == sorted(CLASSIC)


def test_a_new_round_does_not_begin_with_the_last_word_unless_it_is_the_only_one():
    assert Past(1).draw(3, words="own.txt") == CLASSIC[:1] * 3
    drawn = Past(3).draw(60, words="own.txt")
    assert all(word != following for word, following in pairwise(drawn))


@pytest.mark.parametrize(("language", "name"), [("de", "classic"), ("en", "en")])
def test_each_language_has_its_default_list(language, name):
    use_language(language)
    assert default_list() == name


@pytest.mark.parametrize(
    ("words", "changes", "ranks"),
    [
        (10, {}, True),
        (9, {}, False),
        (10, {"seed_chosen": True}, False),
        (10, {"source": "typed"}, False),
    ],
)
def test_only_a_word_drawn_by_chance_from_ten_or_more_ranks(words, changes, ranks):
    started = GAME.rules.start(1, {"words": "own.txt"}, Past(words))
    assert started.model_copy(update=changes).ranks is ranks


@pytest.mark.parametrize("forged", [{"pool": 0}, {"word": " Ei"}, {"name": " Ada"}])
def test_a_first_event_that_no_start_makes_is_refused(forged):
    started = GAME.rules.start(1, {"word": "Ei"})
    GAME.rules.check_start(started)
    with pytest.raises(Refused, match="No match can begin"):
        GAME.rules.check_start(started.model_copy(update=forged))


def test_a_list_that_is_rewritten_in_mid_round_is_used_up_whole():
    past = Past(10)
    past.draw(6, words="week.txt")
    past.words = CLASSIC[10:]
    for _round in range(2):
        assert sorted(past.draw(10, words="week.txt")) == sorted(CLASSIC[10:])


def test_each_column_of_a_list_is_used_up_by_itself():
    past = Past(10)
    past.words = [f"{word};{word}s" for word in past.words]
    drawn = [past.draw(1, words="unit.csv", column=column)[0] for column in (1, 2) * 10]
    assert len(set(drawn)) == 20


def test_a_word_that_a_match_from_elsewhere_repeats_does_not_end_the_round():
    past = Past()
    early = past.draw(12)
    past.starts.append(past.starts[3])
    assert sorted(early + past.draw(8)) == sorted(CLASSIC)
