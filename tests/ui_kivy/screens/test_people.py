"""The People screen."""

import pytest

from core.people.avatars import COLOURS, PICTURES, Avatar
from tests.support.playing import labels
from tests.support.store import sql, word
from ui_kivy.people import pictures
from ui_kivy.toolkit import theme


def known(ui):
    return {one.name: (one.matches, *one.aliases) for one in ui.front.people}


def says(ui, words):
    return any(words in label for label in labels(ui))


def asks(ui):
    return any(control.name == "same" for control in ui.front.controls)


def tap_first_offer(ui):
    ui.tap_at(ui.control("names").row_rect(0).centre)


@pytest.fixture
def family(ui):
    for name in ("Charlotte", "Charlotte", "Charlote", "Opa"):
        word(ui.app.store, name)
    ui.app.navigator.show_people("Charlote")
    return ui


def test_a_slip_is_suggested_for_merging_and_can_be_split_again(family):
    before = known(family)
    family.tap("same")
    assert says(family, "All matches of Charlote will count for Charlotte")
    family.tap("confirm")
    assert known(family) == {"Charlotte": (3, "Charlote"), "Opa": (1,)}
    tap_first_offer(family)
    assert says(family, "will no longer count for Charlotte")
    family.tap("confirm")
    assert (known(family), family.front.selected) == (before, "Charlote")
    assert not asks(family)


def test_no_ends_the_question_for_both_also_after_a_rename_and_a_rebuild(family):
    family.tap("not the same")
    store = family.app.store
    store.people.rename("Charlote", "Charlot")
    store.rebuild_projections()
    for name in ("Charlot", "Charlotte"):
        family.app.navigator.show_people(name)
        assert not asks(family)
    word(store, "Charlotta")
    family.front.rebuild()
    assert asks(family)


def test_either_name_can_stay(family):
    family.tap("merge", "person Opa", "person Charlote", "confirm")
    assert known(family) == {"Charlote": (2, "Opa"), "Charlotte": (2,)}


def test_renaming_to_a_known_name_asks_to_merge_and_cancelling_changes_nothing(family):
    before = known(family)
    family.tap("rename")
    family.type("opa")
    family.tap("done")
    assert says(family, "All matches of Charlote will count for Opa")
    family.tap("dismiss")
    assert known(family) == before


def test_a_name_can_change_only_its_case(family):
    family.tap("rename")
    family.type("CHARLOTE")
    family.tap("done", "confirm")
    assert known(family)["CHARLOTE"] == (1, "Charlote")


def test_an_avatar_is_kept_over_a_restart(family, launch):
    family.tap("colour sun", "picture rocket")
    assert launch().app.store.people.roster().person("Charlote").avatar == Avatar("sun", "rocket")


def test_every_avatar_can_be_drawn():
    assert (tuple(theme.AVATAR_COLOURS), tuple(pictures.PICTURES)) == (COLOURS, PICTURES)


def test_a_name_without_matches_can_be_removed(ui):
    ui.app.settings.names = ["Tipo"]
    ui.app.navigator.show_people()
    ui.tap("forget")
    assert says(ui, "Whoever plays under a name appears here.")


def test_a_damaged_record_is_told(family):
    sql(family.app.folder, "INSERT INTO people_events VALUES (1, 0, x'00', 0)")
    family.front.rebuild()
    assert says(family, "The record of people is damaged")
    assert len(known(family)) == 3
