"""Two people set words for each other, and the latest match alone gives the score."""

from contextlib import closing

import pytest

from core.engine.events import NAMELESS
from core.hangman.duel import Standing, guesser_name
from core.hangman.events import Duel
from core.hangman.game import HANGMAN
from core.support.errors import Refused
from eventstore.store import EventStore
from tests.support.hangman import play_word

OPENING = Standing(("Ada", "Bo"), 2)


@pytest.fixture
def box():
    with closing(EventStore(None)) as box:
        yield box


def duel(box, *results):
    standing, matches = OPENING, []
    for found in results:
        matches.append(play_word(box, found, word="Ei", **standing.options()))
        standing = Standing.of(box.load(matches[-1].id).state)
        assert Standing.in_preview(box.listing(matches[-1].id).preview) == standing
    return standing, matches


def waiting(box):
    return [row.id for row in box.last_played({"hangman": 3})]


@pytest.mark.parametrize(
    ("results", "points", "leader"),
    [
        ([True, False, True, True], (2, 1), 0),
        ([False, True, False, False], (0, 1), 1),
        ([True, False, False, True], (1, 1), None),
    ],
)
def test_they_guess_in_turn_and_each_word_found_is_a_point(box, results, points, leader):
    standing, matches = duel(box, *results)
    assert [match.state.name for match in matches] == ["Ada", "Bo", "Ada", "Bo"]
    assert [Standing.of(match.state).over for match in matches] == [False, False, False, True]
    assert (standing.points, standing.leader) == (points, leader)
    assert standing.rematch() == Standing(("Bo", "Ada"), 2)


def test_a_word_that_is_lost_by_misses_is_no_point(box):
    _standing, (match,) = duel(box, None)
    match.do_all(f"guess {letter}" for letter in "abcdfg")
    assert Standing.of(match.state).found == (False,)


def test_a_duel_goes_on_from_the_file_of_its_latest_word(box, tmp_path):
    standing, matches = duel(box, True, False, None)
    box.export_match(matches[-1].id, tmp_path / "duel.spiel")
    with closing(EventStore(None)) as other:
        match = other.load(other.import_match(tmp_path / "duel.spiel").id)
    assert Standing.of(match.state) == standing
    assert match.game.view(match.state)["duel"] == {
        "names": ["Ada", "Bo"],
        "points": [1, 0],
        "over": False,
    }


@pytest.mark.parametrize("results", [[None], [True], [True, None], [True, False, True]])
def test_an_open_duel_waits_once_to_be_continued(box, results):
    _standing, matches = duel(box, *results)
    assert waiting(box) == [matches[-1].id]


def test_a_finished_duel_does_not_wait_and_only_running_matches_can_be_resumed(box):
    duel(box, True)
    assert box.unfinished("hangman", 3) == []
    duel(box, True, True, True, True)
    assert waiting(box) == []


def test_lists_show_the_score_under_the_present_names(box):
    _standing, matches = duel(box, True, False)
    box.people.rename("Ada", "Ida")
    row = box.listing(matches[-1].id)
    assert (row.caption()[0], set(row.people)) == ("Ida 1 : 0 Bo", {"Ida", "Bo"})


def test_a_fork_is_no_part_of_the_duel(box):
    _standing, (match,) = duel(box, False)
    fork = match.fork(0).state
    assert (Standing.of(fork), "duel" in HANGMAN.rules.options(fork)) == (None, False)
    assert box.verify() == []


@pytest.mark.parametrize(
    "bad",
    [
        "Bo",
        {"rounds": 1},
        {"setter": "Bo", "rounds": 0},
        {"setter": "Bo", "rounds": 11},
        {"setter": "Bo", "rounds": "1"},
        {"setter": "Bo", "rounds": 1, "found": [True, False]},
        {"setter": "Bo", "rounds": 1, "found": [1]},
    ],
)
def test_a_bad_duel_is_refused(box, bad):
    with pytest.raises(Refused, match="A duel needs"):
        box.new("hangman", {"word": "Ei", "duel": bad})


def test_a_duel_takes_no_word_from_a_list(box):
    with pytest.raises(Refused, match="of your own"):
        box.new("hangman", OPENING.options())


@pytest.mark.parametrize(
    "change",
    [
        {"source": "de"},
        {"practice": "all"},
        {"duel": Duel(setter="Bo", rounds=1, found=(True, True))},
        {"duel": Duel(setter=" Bo", rounds=1)},
    ],
)
def test_a_beginning_that_no_duel_has_fails_the_audit(change):
    started = HANGMAN.rules.start(1, {"word": "Ei", **OPENING.options()})
    HANGMAN.rules.check_start(started)
    with pytest.raises(Refused):
        HANGMAN.rules.check_start(started.model_copy(update=change))


def test_sides_without_names_play_as_animals(box):
    assert Standing((NAMELESS, NAMELESS), 1, (True,)).score_line() == "Cat 1 : 0 Bear"
    alone = Standing(("Ada", NAMELESS), 1)
    assert (alone.shown_names(), alone.rematch().shown_names()) == (["Ada", "Cat"], ["Cat", "Ada"])
    box.new("hangman", {**Standing((NAMELESS, NAMELESS), 1, (True,)).options(), "word": "Ei"})
    ((guesser,),) = HANGMAN.wording.glance(box.matches()[0].preview).sides
    assert guesser.called == "Bear"


@pytest.mark.parametrize("found", [None, True])
def test_a_guesser_stays_the_same_animal_when_the_word_is_over(box, found):
    match = play_word(box, found, word="Ei", **Standing((NAMELESS, NAMELESS), 1).options())
    assert guesser_name(match.state, NAMELESS) == "Cat"
