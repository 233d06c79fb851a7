"""In practice, missed words come again sooner."""

from contextlib import closing

import pytest

from core.hangman.shipped import shipped_words
from core.support.errors import Refused
from eventstore.store import EventStore
from tests.support.hangman import finish, play_word

CLASSIC = shipped_words("classic")


@pytest.fixture
def box():
    with closing(EventStore(None)) as box:
        yield box


def practise(box, answers, **options):
    """Play a word for each + and -, and return the words."""
    options = {"name": "Ada", "practice": True, **options}
    return [play_word(box, answer == "+", **options).state.chosen.word for answer in answers]


def test_a_missed_word_returns_after_two_others_and_once_more_after_six(box):
    words = practise(box, "-" + "+" * 21)
    assert [at for at, word in enumerate(words) if word == words[0]] == [0, 3, 10]
    assert set(words) == set(CLASSIC)


def test_a_word_keeps_returning_while_it_is_missed(box):
    words = practise(box, "-++-++-")
    assert words[0] == words[3] == words[6]
    assert len(set(words)) == 5


def test_once_all_are_known_the_one_longest_ago_comes(box):
    words = practise(box, "+" * 22)
    assert words[20:] == words[:2]


def test_a_missed_word_returns_as_soon_once_all_have_been_asked(box):
    words = practise(box, "+" * 19 + "-+++")
    assert words[20:] == [*words[:2], words[19]]


def test_a_missed_word_comes_before_one_that_was_found_since_its_miss(box):
    words = practise(box, "-++++++-++++")
    assert words[10:] == [words[7], words[0]]


def test_ordinary_matches_count_but_only_the_players_own(box):
    missed, *_found = practise(box, "-++", practice=False)
    practise(box, "-++", name="Bo", practice=False)
    box.people.rename("Ada", "Ida")
    assert practise(box, "+", name="Ida") == [missed]


def test_the_missed_words_alone_come_until_none_is_left(box):
    first, _found, second = practise(box, "-+-", practice=False)
    assert practise(box, "-++", practice="missed") == [first, second, first]
    with pytest.raises(Refused, match="is a missed one"):
        practise(box, "+", practice="missed")


def test_a_word_that_has_left_its_list_does_not_return(box, tmp_path):
    (path := tmp_path / "list.txt").write_text("pen\nruler\nbook")
    _missed, *others = practise(box, "-++", words=path)
    path.write_text("\n".join(others))
    assert practise(box, "--", words=path) == others


def test_practice_keeps_to_a_topic(box):
    practise(box, "-++", list="en", topic="food")
    assert set(practise(box, "-+-+", list="en", topic="animals")) <= set(
        shipped_words("en", "animals")
    )


def test_practice_keeps_to_short_words(box):
    assert set(practise(box, "+" * 30, list="de", short=True)) <= set(
        shipped_words("de", short=True)
    )


def test_a_chosen_seed_ignores_what_was_missed(box):
    options = {"name": "Ada", "practice": True}
    before = box.new("hangman", options, 7).state.chosen.word
    practise(box, "-++-")
    assert box.new("hangman", options, 7).state.chosen.word == before


def test_practice_neither_lengthens_nor_breaks_a_streak(box):
    practise(box, "+", practice=False)
    practise(box, "++-")
    practise(box, "+", practice=False)
    assert [score.points for score in box.high_scores("hangman")] == [2]


@pytest.mark.parametrize("practice", [True, "missed"])
def test_the_options_of_a_match_go_on_practising(box, practice):
    practise(box, "-")
    match = finish(box.new("hangman", {"name": "Ada", "practice": practice}), False)
    options = match.game.rules.options(box.load(match.id).state)
    assert options == {"list": "classic", "name": "Ada", "practice": practice}


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"practice": 1}, "true, false"), ({"practice": True, "word": "Ei"}, "Only a list")],
)
def test_a_bad_option_is_refused_with_its_cause(box, options, cause):
    with pytest.raises(Refused, match=cause):
        box.new("hangman", options)
