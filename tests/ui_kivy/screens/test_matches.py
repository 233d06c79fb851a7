"""The list of all matches."""

import pytest

from tests.support.playing import labels, stored
from tests.support.store import tamper


def test_a_long_list_scrolls_by_drag_wheel_and_keys_to_its_oldest_match(ui):
    oldest, *_others = [ui.app.store.new("madn", {}) for _ in range(55)]
    ui.tap("matches")
    rows = ui.control("list")
    x, y = rows.rect.centre
    ui.tap_at((x, y), "scrollup")
    wheeled = rows.offset
    ui.drag((x, y), (x, y - 200))
    assert 0 < wheeled < rows.offset
    assert rows.selected == 0
    ui.press("end", "enter")
    assert ui.front.match.id == oldest.id


def test_a_finished_match_is_replayed_and_not_resumed(ui):
    ui.app.store.new("madn", {}).end()
    ui.tap("matches")
    assert "resume" not in [control.name for control in ui.front.controls]
    ui.press("enter")
    assert "MÄDN · Replay" in labels(ui)


def test_the_tapped_match_is_renamed(ui):
    older, newer = (ui.app.store.new("madn", {}) for _ in range(2))
    ui.tap("matches")
    ui.tap_at(ui.control("list").row_rect(1).centre)
    ui.tap("rename")
    ui.type("Sunday")
    ui.press("enter")
    assert (stored(ui, older).title, stored(ui, newer).title) == ("Sunday", "")


def test_deleting_needs_a_confirmation_that_enter_does_not_give(ui):
    ui.app.store.new("madn", {})
    ui.tap("matches")
    ui.press("delete", "enter")
    assert ui.app.store.count() == 1
    ui.tap("delete", "confirm")
    assert ui.app.store.count() == 0
    assert any("No matches yet" in label for label in labels(ui))


@pytest.mark.parametrize("taps", [["resume"], ["delete", "confirm"]])
def test_a_match_deleted_by_another_program_leaves_the_list_when_it_is_used(ui, taps):
    _kept, gone = (ui.app.store.new("madn", {}) for _ in range(2))
    ui.tap("matches")
    ui.app.store.delete(gone.id)
    ui.tap(*taps)
    assert ui.toast
    assert ui.control("list").count == 1


def test_a_damaged_match_says_so_can_be_deleted_and_spares_the_others(ui, tmp_path):
    damaged = ui.app.store.new("madn", {})
    damaged.do("roll")
    tamper(tmp_path, damaged, "UPDATE events SET checksum = 0 WHERE number = 1")
    sound = ui.app.store.new("madn", {})
    ui.tap("matches")
    ui.press("down", "enter")
    assert "damaged" in ui.front.content
    ui.tap("dismiss", "delete", "confirm", "resume")
    assert (ui.front.match.id, ui.app.store.count()) == (sound.id, 1)


def test_deleting_a_shared_match_stops_the_listening_for_it(ui):
    ui.app.hosting.invite(ui.app.store.new("madn", {}))
    ui.tap("matches", "delete", "confirm")
    assert (ui.app.hosting.shared, ui.app.hosting.address) == (set(), "")
