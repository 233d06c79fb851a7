"""Guessing, winning and losing, through the public API."""

import pytest

import spielkiste
from spielkiste import Refused


@pytest.fixture(scope="module")
def play():
    with spielkiste.open_box(memory=True) as box:

        def play(word, guesses=""):
            match = box.new("hangman", word=word)
            for guess in guesses:
                match.do(f"guess {guess}")
            return match

        yield play


def test_a_hit_reveals_every_place_for_free_and_a_miss_counts_one(play):
    assert play("Elefant", "exq").view() == {
        "game": "hangman",
        "over": False,
        "pattern": "E _ e _ _ _ _",
        "wrong": 2,
        "guessed": ["e", "x", "q"],
        "won": False,
        "word": None,
        "misses": 6,
        "clue": None,
    }


@pytest.mark.parametrize(
    ("word", "guesses", "pattern"),
    [
        ("Elefant", "", "_ _ _ _ _ _ _"),
        ("Gitarre", "g", "G _ _ _ _ _ _"),
        ("Gitarre", "R", "_ _ _ _ r r _"),
        ("Übung", "u", "_ _ u _ _"),
        ("Übung", ["u\u0308"], "Ü _ _ _ _"),
        ("U\u0308bung", "ü", "Ü _ _ _ _"),
        ("Süßes", "s", "S _ _ _ s"),
        ("Süßes", "ẞ", "_ _ ß _ _"),
        ("FUẞ", "ß", "_ _ ẞ"),
        ("Café", "e", "_ _ _ é"),
        ("Tee", "é", "_ e e"),
        ("Smør", "o", "_ _ ø _"),
        ("ışık", "i", "ı _ ı _"),
        ("İzmir", "ı", "İ _ _ i _"),
        ("łđa", "ld", "ł đ _"),
        ("Œuf", "e", "_ e _ _"),
        ("CÆSAR", "a", "_ A _ _ A _"),
        ("(to) do", "", "( t o )   _ _"),
        ("¿Ja, [zu (+)]?", "a", "¿ _ a ,   [ z u   ( + ) ] ?"),
        ("ab) (c", "", "_ _ )   ( _"),
        ("Öl", ["  ö "], "Ö _"),
        ("a-b c'd", "", "_ - _   _ ' _"),
        ("gibt´s", "", "_ _ _ _ ´ _"),
    ],
)
def test_what_a_guess_reveals(play, word, guesses, pattern):
    view = play(word, guesses).view()
    assert (view["pattern"], view["wrong"]) == (pattern, 0)


def test_there_are_thirty_letters_and_each_is_offered_until_tried(play):
    assert len(set(play("Café").choices())) == 30
    assert set(play("Café").choices()) - set(play("Café", "éß").choices()) == {"guess e", "guess ß"}


@pytest.mark.parametrize(
    ("guesses", "over", "won"),
    [
        ("email", True, True),
        ("bcdfg", False, False),
        ("bcdfgh", True, False),
        ("bcdfgemail", True, True),
    ],
)
def test_the_complete_word_wins_and_the_sixth_miss_loses(play, guesses, over, won):
    match = play("E-Mail", guesses)
    view = match.view()
    assert (view["over"], view["won"], view["word"]) == (over, won, "E-Mail" if over else None)
    assert bool(match.choices()) != over


def test_giving_up_loses_shows_the_word_and_ends_the_guessing(play):
    match = play("Elefant", "e")
    match.end()
    assert (match.view()["won"], match.view()["word"], match.length) == (False, "Elefant", 1)
    with pytest.raises(Refused, match="over"):
        match.do("guess l")


def test_the_same_miss_six_times_counts_once(play):
    match = play("Elefant", "x")
    for _ in range(5):
        with pytest.raises(Refused, match="already tried X"):
            match.do("guess x")
    assert match.view()["wrong"] == 1


@pytest.mark.parametrize(
    ("entered", "reason"),
    [("É", "already"), (" ", "empty"), ("7", "digits"), ("ss", "one letter"), ("ж", "A to Z")],
)
def test_a_bad_guess_says_why_and_changes_nothing(play, entered, reason):
    match = play("Elefant", "e")
    before = match.view()
    with pytest.raises(Refused, match=reason):
        match.do(f"guess {entered}")
    assert (match.view(), match.length) == (before, 1)


@pytest.mark.parametrize("word", ["", "a", "--", "R2D2", "слово", "a" * 41, 7])
def test_a_typed_word_that_cannot_be_played_is_refused(play, word):
    with pytest.raises(Refused, match=r"cannot be played|not text"):
        play(word)


def test_nothing_shows_the_word_before_the_end_not_even_a_fork_of_a_lost_match(play):
    match = play("Zebra", "x")
    with pytest.raises(Refused) as refusal:
        match.do("guess Zebra")
    seen = [match, match.options, match.view(), match.choices(), refusal.value]
    match.end()
    fork = match.fork(1)
    assert "ebr" not in repr([*seen, match.view(at=0), fork.view(), fork.options])
    fork.end()
    assert fork.view()["word"] == "Zebra"


def test_a_letter_that_stands_only_in_brackets_is_a_miss_and_is_not_needed(play):
    view = play("(to) see", "tse").view()
    assert (view["wrong"], view["won"]) == (1, True)


@pytest.mark.parametrize(("word", "clue"), [("(to) see", "I see."), ("sœur", "Ma SŒUR")])
def test_a_clue_cannot_hide_its_word_behind_brackets_or_a_ligature(word, clue):
    with spielkiste.open_box(memory=True) as box, pytest.raises(Refused, match="contain its word"):
        box.new("hangman", word=word, clue=clue)


def test_a_vocabulary_is_played_in_either_direction(tmp_path):
    path = tmp_path / "unit.csv"
    path.write_text("Englisch;Tschechisch\nriver;řeka\n", encoding="cp852")
    with spielkiste.open_box(memory=True) as box:
        forth = box.new("hangman", words=path, encoding="cp852", clues=True)
        back = box.new("hangman", words=path, encoding="cp852", clue_column="Englisch")
        again = box.new("hangman", **back.options)
        assert [match.view()["clue"] for match in (forth, back, again)] == ["řeka", *["river"] * 2]
        with pytest.raises(Refused, match="goes with a file"):
            box.new("hangman", list="de", column=2)
