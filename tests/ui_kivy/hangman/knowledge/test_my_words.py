"""The page of a person's words, and practising from it and from the set-up screen."""

from tests.support.hangman import play_word
from ui_kivy.hangman.knowledge.screen import KnowledgeScreen
from ui_kivy.hangman.play.series import heading


def played(ui, answers, **options):
    """Play a word for each + and -, and return the words."""
    return [play_word(ui.app.store, a == "+", **options).state.chosen.word for a in answers]


def find_and_go_on(ui):
    state = ui.front.match.state
    ui.type(state.letters)
    ui.wait(0.7, frame=0.35)
    ui.tap("next")
    return state.chosen.word


def test_the_statistics_lead_to_the_words_of_each_list(ui):
    played(ui, "+", list="de", name="Ada")
    missed, known = played(ui, "-+", list="en", name="Ada")
    ui.app.navigator.show_league("hangman")
    ui.tap_at(ui.control("lists").row_rect(0).centre)
    shown = ui.front.shown
    assert [[word.card for word in part] for part in (shown.missed, shown.known)] == [
        [missed],
        [known],
    ]
    ui.tap_at(ui.control("lists").row_rect(1).centre)
    assert ui.front.shown.key == "de"
    assert "missed" not in [control.name for control in ui.front.controls]


def test_the_missed_words_of_all_topics_are_practised_to_an_end(ui):
    first, _known = played(ui, "-+", list="en", topic="food")
    (second,) = played(ui, "-", list="en", topic="animals")
    ui.tap("new hangman", "words", "missed")
    assert [find_and_go_on(ui), find_and_go_on(ui)] == [first, second]
    assert ui.front.title == "Well done!"
    ui.tap("practise")
    assert ui.front.match.state.chosen.practice == "all"


def test_practice_from_the_set_up_has_clues_and_goes_on_with_the_next_word(ui):
    missed, _known = played(ui, "-+", list="en")
    ui.tap("new hangman", "practise")
    assert ui.front.match.state.chosen.clues
    assert find_and_go_on(ui) != missed
    assert ui.front.match.state.chosen.word == missed


def test_the_page_looks_the_same_whichever_word_is_being_guessed(ui):
    played(ui, "--+", list="en", name="Ada")
    ui.app.stack.open(KnowledgeScreen(ui.app, "Ada"))
    ui.wait(0.5)
    before = ui.pixels()
    for practice in (False, "missed"):
        play_word(ui.app.store, None, list="en", name="Ada", practice=practice)
    ui.front.rebuild()
    ui.wait(0.5)
    assert ui.pixels() == before


def test_a_missed_word_that_has_left_its_list_does_not_keep_practice_from_ending(ui, tmp_path):
    (path := tmp_path / "list.txt").write_text("pen\nruler")
    _gone, kept = played(ui, "--", words=path)
    path.write_text(kept)
    ui.tap("new hangman", "words", "missed")
    assert find_and_go_on(ui) == kept
    assert ui.front.title == "Well done!"


def test_a_missed_word_is_asked_in_the_direction_in_which_it_was_missed(ui, tmp_path):
    (path := tmp_path / "list.csv").write_text("pencil;Bleistift\nruler;Lineal\n")
    (missed,) = played(ui, "-", words=path, column=2, clue_column=1)
    played(ui, "+", words=path)
    ui.tap("new hangman", "words", "missed")
    chosen = ui.front.match.state.chosen
    assert (chosen.word, chosen.clue) == (
        missed,
        {"Bleistift": "pencil", "Lineal": "ruler"}[missed],
    )


def test_words_that_were_never_asked_count_on_the_page_and_in_practice(ui, tmp_path):
    (path := tmp_path / "list.txt").write_text("pen\nruler\nglue\nbag")
    had = played(ui, "-+", words=path)
    ui.tap("new hangman", "words")
    assert {*ui.front.shown.unasked_words} == {"pen", "ruler", "glue", "bag"} - {*had}
    ui.tap("all")
    assert heading(ui.app, ui.front.match) == "Practice · 1 of 4 known"
    find_and_go_on(ui)
    assert heading(ui.app, ui.front.match) == "Practice · 2 of 4 known"
    path.unlink()
    ui.app.stack.open(KnowledgeScreen(ui.app, ui.front.match.state.name))
    assert (ui.front.shown.unasked, ui.front.shown.unasked_words) == (1, ())
