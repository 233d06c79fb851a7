"""Two versions side by side: of a game's rules, of an event, and of Spielkiste itself."""

import pytest

from core.registry.games import GAMES
from core.support.errors import Damaged, DamagedMatch, Refused, Unsupported
from eventstore.maintenance.verification import FaultKind
from eventstore.store import EventStore
from tests.support import future
from tests.support.future import solved
from tests.support.store import rows, running, sql


@pytest.fixture
def release(monkeypatch):
    """Return the function that installs another release's Hangman, or with None removes it."""

    def install(versions):
        if versions is None:
            monkeypatch.delitem(GAMES, "hangman")
        else:
            monkeypatch.setitem(GAMES, "hangman", versions)

    original = dict(GAMES)
    yield install
    # Putting a key back would change the order of the games.
    monkeypatch.undo()
    GAMES.clear()
    GAMES.update(original)


def after_three_misses(match):
    for letter in "xyz":
        match.do(f"guess {letter}")
    return match


def test_each_match_goes_on_under_the_rules_that_it_began_with(box, release, tmp_path):
    old = box.new("hangman", {"word": "Eis"})
    release(future.WITH_VERSION_2)
    new = box.new("hangman", {"word": "Eis"})
    played = [after_three_misses(box.load(match.id)) for match in (old, new, old.fork(0))]
    assert [(m.game.rules.version, m.over) for m in played] == [(1, False), (2, True), (1, False)]

    box.rebuild_projections()
    assert [(row.rules, row.over) for row in box.matches()] == [(1, False), (2, True), (1, False)]
    assert box.verify() == []
    elsewhere = EventStore(None)
    for match in played:
        box.export_match(match.id, tmp_path / "sent.spiel")
        received = elsewhere.load(elsewhere.import_match(tmp_path / "sent.spiel").id)
        assert (received.game, received.over) == (match.game, match.over)


def test_an_old_event_is_upgraded_on_read_and_stays_as_it_was_stored(
    box, folder, release, tmp_path
):
    match = box.new("hangman", {"word": "Eis"})
    match.do("guess e")
    box.export_match(match.id, tmp_path / "old.spiel")
    release(future.WITH_RENAMED_EVENT)

    box.load(match.id).do("guess i")
    assert box.load(match.id).state.guessed == "ei"
    assert sql(folder, "SELECT payload FROM events WHERE number > 0") == [
        (b'{"type":"hangman.guessed","letter":"e"}',),
        (b'{"type":"hangman.tried","letters":["i"]}',),
    ]
    assert box.verify() == []
    assert box.import_match(tmp_path / "old.spiel") == (match.id, 0)


def test_a_rebuild_folds_and_does_not_decide_again(box, release):
    solved(box)
    before = box.matches(), box.high_scores("hangman")
    release(future.WITH_CHANGED_DECIDE)
    box.rebuild_projections()
    assert (box.matches(), box.high_scores("hangman")) == before


@pytest.mark.parametrize(
    ("newer", "older"),
    [
        (future.WITH_VERSION_2, future.TODAY),
        (future.WITH_RENAMED_EVENT, future.TODAY),
        (future.TODAY, None),
    ],
    ids=["rules", "event", "game"],
)
def test_what_a_release_lacks_needs_a_newer_one_and_loses_nothing(
    box, folder, release, tmp_path, newer, older
):
    release(newer)
    match, other = solved(box), running(box)
    box.export_match(match.id, tmp_path / "newer.spiel")
    before = rows(folder, "events"), box.matches(), box.high_scores("hangman")
    figures = box.statistics("hangman", "Ida")

    release(older)
    box.rebuild_projections()
    assert [(row.id, row.unsupported, row.damaged) for row in box.matches()] == [
        (other.id, False, False),
        (match.id, True, False),
    ]
    for attempt in (box.load, box.rescue, lambda its: box.export_match(its, tmp_path / "no")):
        with pytest.raises(Unsupported, match=f"{match.id} needs a newer Spielkiste") as raised:
            attempt(match.id)
        assert isinstance(raised.value, Damaged)
    assert [fault.kind for fault in box.verify()] == [FaultKind.UNSUPPORTED]
    with pytest.raises(Refused, match="needs a newer Spielkiste"):
        EventStore(None).import_match(tmp_path / "newer.spiel")

    release(newer)
    assert (rows(folder, "events"), box.matches(), box.high_scores("hangman")) == before
    assert (box.statistics("hangman", "Ida"), box.verify()) == (figures, [])


@pytest.mark.parametrize("older", [future.TODAY, None], ids=["rules", "game"])
def test_an_unsupported_match_is_listed_as_such_without_a_rebuild_and_can_be_deleted(
    box, release, older
):
    release(future.WITH_VERSION_2)
    kept, deleted = solved(box), solved(box)
    release(older)
    assert [row.unsupported for row in box.matches()] == [True, True]
    box.delete(deleted.id)
    assert [row.id for row in box.matches()] == [kept.id]
    release(future.WITH_VERSION_2)
    assert [(score.points, score.match) for score in box.high_scores("hangman")] == [(1, kept.id)]


def test_a_garbled_name_of_a_game_is_damage_and_not_a_newer_game(box, folder):
    match = running(box)
    sql(folder, "UPDATE matches SET game = 'madm'")
    with pytest.raises(DamagedMatch):
        box.load(match.id)
    assert [row.damaged for row in box.matches()] == [True]
