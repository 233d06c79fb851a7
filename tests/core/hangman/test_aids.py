"""More misses, clues, hints and topics, through the public API."""

import json

import pytest

import spielkiste
from core.hangman.clues import CLUE_LIMIT, safe_clue
from core.hangman.events import LetterHinted
from core.hangman.rules import HangmanRules
from core.hangman.shipped import shipped_list, shipped_words
from spielkiste import Refused

RULES = HangmanRules()


@pytest.fixture
def box():
    with spielkiste.open_box(memory=True) as box:
        yield box


def solution(match):
    match.end()
    return match.view()["word"]


def test_a_match_without_aids_stores_only_what_the_first_release_knew():
    stored = json.loads(RULES.start(1, {"misses": 6, "clues": False}).model_dump_json())
    assert stored.keys() == {
        *("type", "rules", "seed", "seed_chosen", "forked_from"),
        *("word", "source", "path", "pool", "name"),
    }


@pytest.mark.parametrize("misses", range(6, 11))
def test_the_last_allowed_miss_loses(box, misses):
    match = box.new("hangman", word="Ei", misses=misses)
    for letter in "abcdfghjkl"[:misses]:
        assert not match.view()["over"]
        match.do(f"guess {letter}")
    view = match.view()
    assert (view["over"], view["won"], view["wrong"], view["misses"]) == (
        True,
        False,
        misses,
        misses,
    )


def test_each_hint_reveals_the_first_hidden_letter_everywhere_and_costs_nothing(box):
    match = box.new("hangman", word="Elefant", hints=True)
    match.do("guess l")
    assert match.choices()[-1] == "hint"
    match.do("hint")
    match.do("hint")
    view = box.load(match.id).view()
    assert (view["pattern"], view["wrong"], view["word"]) == ("E l e f _ _ _", 0, None)
    with pytest.raises(Refused, match="already tried F"):
        match.do("guess f")
    for _letter in "ant":
        match.do("hint")
    assert (match.view()["won"], match.choices()) == (True, [])


def test_without_hints_there_is_none(box):
    match = box.new("hangman", word="Ei")
    assert "hint" not in match.choices()
    with pytest.raises(Refused, match="without hints"):
        match.do("hint")


def test_a_clue_shows_only_when_clues_are_on_and_leaves_the_draw_alone(box):
    plain, helped = (box.new("hangman", seed=3, list="de", clues=on) for on in (False, True))
    assert plain.view()["clue"] is None
    assert helped.view()["clue"] == shipped_list("de")[solution(plain)].clue


def test_a_typed_clue_turns_clues_on_unless_they_are_turned_off(box):
    typed = {"word": "Hund", "clue": " Er  bellt "}
    assert box.new("hangman", **typed).view()["clue"] == "Er bellt"
    assert box.new("hangman", **typed, clues=False).view()["clue"] is None


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("café", "ein CAFE am Eck", "ein … am Eck"),
        ("Ball", "Fußball, Handball", "Fuß…, Hand…"),
        ("hamster", "Hamster", None),
        ("Ei", "", None),
        ("Ei", "x" * 300, "x" * (CLUE_LIMIT - 1) + "…"),
    ],
)
def test_a_clue_from_a_list_has_a_gap_for_its_word(word, clue, shown):
    assert safe_clue(word, clue) == shown


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(({"misses": value}, "6 to 10") for value in (5, 11, True, "7", 7.0, None)),
        ({"hints": "yes"}, "True or False"),
        ({"clue": "Er bellt"}, "goes with a word"),
        ({"word": "Hund", "clue": "Ein HUNDchen"}, "must not contain"),
        ({"word": "Hund", "clue": 3}, "not text"),
        ({"word": "Hund", "clue": "x" * 201}, "at most 200"),
        ({"list": "de", "topic": "cars"}, "Try animals"),
        ({"list": "classic", "topic": "animals"}, "de and en"),
        ({"word": "Hund", "short": True}, "de and en"),
    ],
)
def test_bad_options_are_refused_with_the_cause(box, options, cause):
    with pytest.raises(Refused, match=cause):
        box.new("hangman", **options)


def test_a_topic_is_used_up_before_a_word_comes_again_and_within_its_list(box):
    part = shipped_words("de", "travel", short=True)
    options = {"list": "de", "topic": "travel", "short": True}
    for _round in range(2):
        assert sorted(solution(box.new("hangman", **options)) for _ in part) == sorted(part)
    longer = set(shipped_words("de", "travel")) - set(part)
    assert {solution(box.new("hangman", list="de", topic="travel")) for _ in longer} == longer


@pytest.mark.parametrize(
    ("options", "ranks"),
    [({"clues": True, "balloons": True}, True), ({"misses": 7}, False), ({"hints": True}, False)],
)
def test_streaks_count_only_six_misses_without_hints(options, ranks):
    assert RULES.start(1, {"list": "de", **options}).ranks is ranks


def test_the_options_start_a_like_match(box):
    options = {"list": "en", "name": "Mia", "misses": 9, "hints": True, "topic": "food"}
    assert box.new("hangman", **box.new("hangman", **options).options).options == options


@pytest.mark.parametrize(
    "forged", [{"misses": 99}, {"clue": "Ein Ei"}, {"clues": False}, {"topic": "cars"}]
)
def test_an_import_refuses_aids_that_no_start_gives(forged):
    started = RULES.start(1, {"word": "Ei", "clue": "Vom Huhn", "misses": 10})
    RULES.check_start(started)
    with pytest.raises(Refused):
        RULES.check_start(started.model_copy(update=forged))


def test_an_import_refuses_a_hint_of_another_letter():
    state = RULES.initial(RULES.start(1, {"word": "Ei", "hints": True}))
    RULES.check_move(state, (LetterHinted(letter="e"),))
    with pytest.raises(Refused):
        RULES.check_move(state, (LetterHinted(letter="i"),))
