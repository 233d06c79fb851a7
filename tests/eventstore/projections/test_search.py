"""Finding matches by game, person, star and text, and how lists follow the people."""

from contextlib import closing

import pytest

from eventstore.projections.search import Query
from eventstore.store import EventStore
from tests.support import collection
from tests.support.clock import set_clock
from tests.support.store import running, sql, steps, tamper, won


def found(box, **wanted):
    """Return the ids for a query, read in pages of two."""
    page = box.find(Query(**wanted), 2)
    listings = list(page.listings)
    while page.more:
        page = box.find(Query(**wanted), 2, page.more)
        listings += page.listings
    return [listing.id for listing in listings]


def table(box, *names):
    colours = ("yellow", "red", "green", "black")
    players = [f"{colour}:human:{name}" for colour, name in zip(colours, names, strict=False)]
    return box.new("madn", {"players": players})


def word(box, name, secret="Zebra"):
    return box.new("hangman", {"name": name, "word": secret})


def test_filters_hold_alone_and_together_and_after_a_rebuild(box):
    duel, hers, his = table(box, "Oma", "Opa"), word(box, "Oma"), word(box, "Opa")
    longer_name = word(box, "Omama")
    duel.star(True)
    his.star(True)
    for _ in range(2):
        assert found(box) == [longer_name.id, his.id, hers.id, duel.id]
        assert found(box, game="madn") == [duel.id]
        assert found(box, person="Oma") == [hers.id, duel.id]
        assert found(box, starred=True) == [his.id, duel.id]
        assert found(box, person="Oma", starred=True) == [duel.id]
        assert found(box, person="Opa", game="hangman") == [his.id]
        assert box.verify() == []
        box.rebuild_projections()
    his.star(False)
    box.delete(duel.id)
    assert found(box, starred=True) == []


def test_the_order_is_that_of_the_times_shown(box, monkeypatch, tmp_path):
    set_clock(monkeypatch, 2020, day=2)
    with closing(EventStore(None)) as elsewhere:
        imported = running(elsewhere)
        elsewhere.export_match(imported.id, tmp_path / "old.spiel")
    set_clock(monkeypatch, 2020, day=1)
    resumed, untouched = running(box), running(box)
    set_clock(monkeypatch, 2020, day=3)
    collection.go_on(resumed, 1)
    untouched.rename("Only a title")
    box.import_match(tmp_path / "old.spiel")
    assert found(box) == [resumed.id, imported.id, untouched.id]
    assert [row.played.day for row in box.find(Query(), 9).listings] == [3, 2, 1]
    started = [row.id for row in box.matches_with(Query("madn"))]
    assert started == [imported.id, untouched.id, resumed.id]


@pytest.mark.parametrize(
    ("text", "is_found"),
    [
        ("JORG", True),
        ("jo\u0308r", True),
        ("strassen", True),
        ("cafe  zoe", True),
        ("soren", True),
        ("100%", True),
        ("café anna", False),
        ("j_rg", False),
        ("yellow", False),
        ("'; --", False),
    ],
)
def test_a_search_needs_every_word_and_ignores_case_and_accents(box, text, is_found):
    match = table(box, "Jörg", "Zoë", "Søren", "Ole")
    match.rename("100% Straßencafé")
    box.new("madn", {})
    assert found(box, text=text) == [match.id] * is_found


def test_a_search_finds_the_game_that_heads_a_row(box):
    duel, hers, his = table(box, "Oma", "Opa"), word(box, "Oma"), word(box, "Angela")
    assert found(box, text="MÄDN") == found(box, text="oma mad") == [duel.id]
    assert found(box, text="hangman") == [his.id, hers.id]
    assert found(box, text="ang") == [his.id]


def test_a_word_is_found_only_once_it_is_no_secret(box, folder):
    match = word(box, "Ida")
    match.do("guess z")
    assert found(box, text="zebra") == []
    assert "zebra" not in repr(sql(folder, "SELECT * FROM catalogue")).lower()
    match.end()
    assert found(box, text="zebra") == [match.id]


def test_lists_follow_a_merge_and_a_split(box):
    win, slip, both = won(box, "Omi"), word(box, "Oma"), table(box, "Oma", "Omi")
    box.people.rename("Omi", "Oma")
    box.people.rename("Oma", "Erika")
    everything = [both.id, slip.id, win.id]
    for name in ("Erika", "Oma", "Omi"):
        assert found(box, person=name) == found(box, text=name.upper()) == everything
    assert [row.people for row in box.matches()] == [["Erika"]] * 3
    assert box.listing(win.id).caption() == ("Erika, 1 computer", "Erika won")
    assert box.unfinished("hangman", 1)[0].caption()[0] == "Erika"
    box.people.split("Omi")
    assert found(box, person="Omi") == [both.id, win.id]
    assert found(box, text="erika") == [both.id, slip.id]
    assert box.listing(both.id).people == ["Erika", "Omi"]


def test_lists_follow_a_corrected_seat_and_keep_whoever_gave_one_up(box):
    win, handed_over = won(box, "Oma"), table(box, "Oma", "Opa")
    win.correct_seat("yellow", "Leni")
    handed_over.hand_over("red", "human", "Papa")
    assert found(box, person="Leni") == [win.id]
    assert found(box, person="Oma") == found(box, person="Opa") == [handed_over.id]
    assert box.listing(win.id).caption()[1] == "Leni won"


def test_moves_within_a_minute_write_nothing_to_the_catalogue(box, folder, monkeypatch):
    set_clock(monkeypatch, 2020)
    match = table(box, "Oma", "Opa")
    sql(folder, "CREATE TABLE written (heading)")
    note = "BEGIN INSERT INTO written VALUES (new.heading); END"
    sql(folder, f"CREATE TRIGGER noting AFTER INSERT ON catalogue {note}")
    collection.go_on(match, 10)
    assert sql(folder, "SELECT * FROM written") == []
    set_clock(monkeypatch, 2021)
    collection.go_on(match, 10)
    assert len(sql(folder, "SELECT * FROM written")) == 4


def test_a_match_that_a_rebuild_cannot_read_is_still_found(box, folder):
    victim, sound = running(box), word(box, "Ida")
    tamper(folder, victim, "UPDATE events SET checksum = 0 WHERE number = 3")
    box.rebuild_projections()
    listed = {row.id: row.damaged for row in box.find(Query(), 9).listings}
    assert listed == {victim.id: True, sound.id: False}
    assert found(box, game="madn") == [victim.id]


@pytest.mark.parametrize("change", ["minute = 'never'", "id = 'other'", "words = 'ida x'"])
def test_a_garbled_card_is_noticed_by_verify_and_mended_by_reading(box, folder, change):
    match = word(box, "Ida")
    sql(folder, f"UPDATE catalogue SET {change}")
    assert box.verify()
    assert (found(box, text="ida"), box.verify()) == ([match.id], [])


@pytest.mark.parametrize(
    "query", [Query(), Query("hangman"), Query(person="Ida"), Query(starred=True)]
)
def test_a_page_takes_as_many_steps_with_more_matches(query):
    def steps_after_more_matches(box):
        for _ in range(6):
            word(box, "Ida").star(True)
        for _ in range(6):
            box.new("centipede", {})
        second_page = box.find(query, 2).more
        return steps(box, lambda box: (box.find(query, 2), box.find(query, 2, second_page)))

    with closing(EventStore(None)) as box:
        first = steps_after_more_matches(box)
        assert 0 < steps_after_more_matches(box) <= first


@pytest.mark.parametrize(
    ("head_start", "labels"),
    [
        (0, []),
        (2, ["short"]),
        ({"yellow": 1}, ["head start"]),
        ({"yellow": 2, "red": 1}, ["head start"]),
    ],
)
def test_only_the_same_head_start_for_all_makes_a_match_short(box, head_start, labels):
    assert box.listing(box.new("madn", {"head_start": head_start}).id).labels == labels


@pytest.mark.parametrize(
    ("guesses", "labels"),
    [("oh", ["flawless"]), ("aoh", []), ("abcdeoh", ["close"]), ("abcde", []), ("abcdef", [])],
)
def test_a_found_word_is_labelled_by_its_misses(box, guesses, labels):
    match = word(box, "Ida", "Oh")
    for letter in guesses:
        match.do(f"guess {letter}")
    assert box.listing(match.id).labels == labels


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Teams", ["teams"]),
        ("kurz", ["teams"]),
        ("short offen", ["teams"]),
        ("KNAPP", ["close"]),
        ("close", ["close"]),
        ("schwer", ["hard"]),
        ("Kopie", ["copy"]),
        ("flawless", []),
    ],
)
def test_a_search_finds_the_labels_shown_in_either_language(box, text, wanted):
    four = ["yellow:human", "green:human", "red:human", "black:human"]
    matches = {
        "teams": box.new("madn", {"players": four, "teams": True, "head_start": 2}),
        "copy": box.new("madn", {"players": four}).fork(0),
        "close": word(box, "Ida", "Oh"),
        "no miss": word(box, "Ida", "Oh"),
        "hard": box.new("centipede", {"difficulty": "hard"}),
    }
    for name, guesses in (("close", "abcdeoh"), ("no miss", "oh")):
        matches[name].do_all(f"guess {letter}" for letter in guesses)
    ids = [listing.id for listing in box.find(Query(text=text), 9).listings]
    assert ids == [matches[name].id for name in wanted]


def test_a_corrected_name_does_not_change_when_a_match_was_played(box, monkeypatch):
    set_clock(monkeypatch, 2020)
    older, newer = won(box, "Omi"), won(box, "Oma")
    set_clock(monkeypatch, 2021)
    older.correct_seat("yellow", "Oma")
    assert (found(box), box.listing(older.id).played.year) == ([newer.id, older.id], 2020)
    assert (box.high_scores("madn")[0].match, box.verify()) == (newer.id, [])
