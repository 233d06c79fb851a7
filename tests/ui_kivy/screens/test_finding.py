"""Finding a match in the list: its rows, the filters, the search, stars and series of words."""

from tests.support import collection
from tests.support.clock import set_clock
from tests.support.playing import labels
from tests.support.store import won
from ui_kivy.screens.matches.screen import MatchesScreen


def shown(ui):
    return [[listing.id for listing in entry.listings] for entry in ui.front.entries.rows]


def tap_row(ui, index):
    ui.tap_at(ui.control("list").row_rect(index).centre)


def test_rows_show_players_results_and_labels_of_every_game(ui, written):
    store = ui.app.store
    four = ["yellow:human:Oma", "green:human:Opa", "red:human:Leni", "black:clever"]
    store.new("madn", {"players": four, "teams": True, "head_start": 2}).fork(0)
    won(store, "Mama")
    word = store.new("hangman", {"name": "Ida", "word": "Oh"})
    word.do("guess o")
    word.do("guess h")
    store.new("centipede", {"name": "Papa", "difficulty": "hard"}).end()
    written.clear()
    ui.tap("matches")
    assert {"Oma & Leni", "Opa & Computer", "Teams", "Short", "unfinished"} <= set(written)
    assert {"Copy, does not count", "Mama won", "Papa", "Hard", "0 points"} <= set(written)
    assert {"Ida", "“Oh” found", "No miss"} <= set(written)


def test_game_and_person_are_chosen_by_taps(ui):
    store = ui.app.store
    table, word = collection.madn(store, 0, "Oma"), collection.hangman(store, "Oma")
    other = collection.madn(store, 0, "Opa")
    ui.tap("matches")
    ui.choose("game", "madn")
    assert shown(ui) == [[other.id], [table.id]]
    ui.tap("person")
    ui.tap_at(ui.control("people").row_rect(2).centre)
    assert shown(ui) == [[table.id]]
    ui.choose("game", "")
    assert shown(ui) == [[word.id], [table.id]]


def test_typing_searches_and_the_cross_ends_the_search(ui):
    wanted, other = (ui.app.store.new("madn", {}) for _ in range(2))
    wanted.rename("Großes Finale")
    ui.tap("matches")
    ui.type("grosses f")
    ui.press("enter")
    assert shown(ui) == [[wanted.id]]
    ui.tap("end search")
    assert shown(ui) == [[other.id], [wanted.id]]


def test_a_star_is_given_and_taken_without_moving_the_match(ui):
    older, newer = (ui.app.store.new("madn", {}) for _ in range(2))
    ui.tap("matches")
    ui.press("down", "f4")
    assert shown(ui) == [[newer.id], [older.id]]
    ui.tap("favourites")
    assert shown(ui) == [[older.id]]
    ui.tap("star", "clear favourites")
    assert shown(ui) == [[newer.id], [older.id]]


def test_an_empty_result_names_the_filter_that_hides_things(ui):
    match = collection.madn(ui.app.store, 0, "Oma")
    ui.app.stack.open(MatchesScreen(ui.app, person="Oma", game="hangman"))
    assert [label for label in labels(ui) if "Only" in label] == ["Only Hangman is shown."]
    ui.tap("clear game")
    assert (shown(ui), ui.front.query.person) == ([[match.id]], "Oma")
    ui.choose("game", "centipede")
    ui.tap("favourites", "clear all")
    assert shown(ui) == [[match.id]]


def test_one_persons_words_of_one_sitting_fold_and_open(ui, monkeypatch):
    def words(name, count):
        return [ui.app.store.new("hangman", {"name": name}).id for _ in range(count)][::-1]

    set_clock(monkeypatch, 2020, day=1)
    day_before = words("Ida", 1)
    set_clock(monkeypatch, 2020, day=2)
    hers, his = words("Ida", 30), words("Tom", 2)
    ui.tap("matches")
    assert shown(ui) == [his, hers, day_before]
    ui.press("down", "up")
    assert shown(ui) == [his, hers, day_before]
    ui.press("enter")
    assert shown(ui) == [his, his[:1], his[1:], hers, day_before]
    tap_row(ui, 0)
    tap_row(ui, 1)
    tap_row(ui, 3)
    ui.tap("resume")
    assert ui.front.match.id == hers[1]


def test_a_match_that_is_asked_for_is_selected_even_within_a_series(ui):
    wanted, _later = (ui.app.store.new("hangman", {}) for _ in range(2))
    for _ in range(30):
        ui.app.store.new("centipede", {})
    ui.app.navigator.show_matches(wanted.id)
    ui.tap("resume")
    assert ui.front.match.id == wanted.id


def test_the_home_screen_and_the_list_follow_a_rename(ui, written):
    collection.madn(ui.app.store, 4, "Omi")
    ui.app.store.people.rename("Omi", "Erika")
    for show in (ui.app.stack.rebuild, lambda: ui.tap("matches")):
        written.clear()
        show()
        assert "Erika" in written
        assert not any("Omi" in line for line in written)


def test_who_played_is_corrected_from_the_list(ui, written):
    collection.hangman(ui.app.store, "Leni")
    match = won(ui.app.store, "Oma")
    ui.tap("matches", "correct", "name yellow", "person Leni", "done")
    assert ui.app.store.listing(match.id).people == ["Leni"]
    assert "Leni won" in written
