"""Which words each person knows follows the matches, and the people whom they belong to."""

from contextlib import closing
from pathlib import Path

import pytest

from eventstore.store import EventStore
from tests.support.hangman import play_word
from tests.support.store import sql

FIRST_RELEASE = Path(__file__).parents[2] / "compatibility" / "releases" / "1.0.0"


@pytest.fixture
def box(tmp_path):
    with closing(EventStore(tmp_path / "box")) as box:
        yield box


@pytest.fixture
def play(box, tmp_path):
    def play(word, knows, name="Ada", **options):
        (path := tmp_path / "list.txt").write_text(word, encoding="utf-8")
        return play_word(box, knows, words=path, name=name, **options)

    return play


def marks(box, name="Ada"):
    """Return a name's words with their answers, once a rebuild is seen to agree."""
    live = box.knowledge("hangman", name)
    assert box.verify() == []
    box.rebuild_projections()
    assert box.knowledge("hangman", name) == live
    words = [word for deck in live.values() for word in deck]
    return [word.card + "".join("-+"[knew] for knew in word.answers) for word in words]


def test_each_word_keeps_its_last_five_answers_and_the_latest_word_is_last(box, play):
    play("pen", True)
    play("ruler", False)
    for knows in (True, True, False, False, True):
        play("pen", knows)
    play("ruler", True, "Bo")
    assert marks(box) == ["ruler-", "pen++--+"]
    assert marks(box, "Bo") == ["ruler+"]


def test_lists_stay_apart_and_the_last_played_is_last(box):
    for name in ("de", "en", "classic", "en"):
        play_word(box, True, list=name)
    counts = [(deck, len(words)) for deck, words in box.knowledge("hangman", "Player").items()]
    assert counts == [("de", 1), ("classic", 1), ("en", 2)]


def test_a_running_match_a_typed_word_and_a_fork_leave_no_trace(box, play):
    missed = play("pen", False)
    before = box.knowledge("hangman", "Ada")
    play("pen", None).do("guess p")
    play("ruler", None)
    missed.fork(0).end()
    play_word(box, True, word="secret", name="Ada")
    assert box.knowledge("hangman", "Ada") == before
    assert marks(box) == ["pen-"]


def test_a_word_found_with_a_hint_is_not_known_yet(box, play):
    play("pen", True, hints=True)
    helped = play("ox", None, hints=True)
    helped.do("hint")
    helped.do("guess x")
    assert helped.state.won
    assert marks(box) == ["pen+", "ox-"]


def test_deleting_a_match_brings_the_earlier_answers_back(box, play):
    matches = [play("pen", knows) for knows in (False, True, True, True, True, False)]
    box.delete(matches.pop().id)
    assert marks(box) == ["pen-++++"]
    for match in matches:
        box.delete(match.id)
    assert marks(box) == []


def test_answers_follow_a_rename_a_merge_a_split_and_a_correction(box, play):
    play("pen", False)
    other = play("pen", True, "Adda")
    play("ruler", True)
    box.people.rename("Adda", "Ada")
    assert marks(box) == marks(box, "Adda") == ["pen-+", "ruler+"]
    box.people.split("Adda")
    box.people.rename("Ada", "Ida")
    assert (marks(box, "Ida"), marks(box, "Adda")) == (["pen-", "ruler+"], ["pen+"])
    other.rename(name="Ida")
    assert (marks(box, "Ida"), marks(box, "Adda")) == (["pen-+", "ruler+"], [])


def test_an_imported_match_takes_its_place_in_time(box, play, tmp_path):
    old = play("pen", False, practice=True)
    box.export_match(old.id, tmp_path / "old.spiel")
    box.delete(old.id)
    play("pen", True)
    box.import_match(tmp_path / "old.spiel")
    assert marks(box) == ["pen-+"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE recalls SET answers = '1'",
        "UPDATE answers SET knew = 1",
        "DROP TABLE recalls; DELETE FROM projection_versions",
    ],
)
def test_damaged_rows_are_derived_again(box, play, tmp_path, damage):
    play("pen", False)
    for statement in damage.split("; "):
        sql(tmp_path / "box", statement)
    box.knowledge("hangman", "Ada")
    play("pen", False)
    assert marks(box) == ["pen--"]


def test_a_match_of_the_first_release_counts(box):
    match = box.load(box.import_match(FIRST_RELEASE / "hangman.spiel").id)
    word = match.state.chosen.word
    assert marks(box, match.state.name) == [word + "-+"[match.state.won]]


@pytest.mark.parametrize(("misses", "known"), [("ab", True), ("abc", False)])
def test_a_word_found_after_many_misses_is_not_known_yet(box, play, misses, known):
    match = play("ox", None, misses=10)
    match.do_all([f"guess {letter}" for letter in f"{misses}ox"])
    ((word,),) = box.knowledge("hangman", "Ada").values()
    assert (match.state.won, word.known) == (True, known)
