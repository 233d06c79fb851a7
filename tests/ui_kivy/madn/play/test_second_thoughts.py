"""Slips at the table, and the ways out of them."""

import pytest

from core.support.errors import Refused
from tests.support.playing import begin, pieces, roll, settle, square
from ui_kivy.madn.ending.screen import EndingScreen
from ui_kivy.madn.play.screen import PlayScreen


def test_a_mistyped_real_die_can_be_entered_again_even_after_its_forced_move(ui):
    match = begin(ui, yellow=[-1, -1, -1, 5])
    roll(ui, 4)
    assert pieces(match) == [-1, -1, -1, 9]
    with pytest.raises(Refused):
        match.undo()
    ui.tap("undo")
    settle(ui)
    roll(ui, 5)
    assert pieces(match) == [-1, -1, -1, 10]


def test_the_built_in_die_is_never_rolled_again(ui):
    match = begin(ui)
    ui.tap("die")
    settle(ui)
    assert not match.can_undo(entries=True)


def test_closing_the_ranking_shows_the_final_board_and_the_card_brings_it_back(ui):
    begin(ui, yellow=[39, 41, 42, 43])
    roll(ui, 1)
    ui.tap("back")
    ui.wait(2)
    assert isinstance(ui.front, PlayScreen)
    ui.tap("die")
    assert isinstance(ui.front, EndingScreen)


@pytest.mark.parametrize("table_mode", [False, True])
def test_after_the_match_escape_leads_over_the_final_board_to_the_home_screen(ui, table_mode):
    home, ui.app.settings.table_mode = ui.front, table_mode
    begin(ui, yellow=[39, 41, 42, 43])
    ui.press("1")
    settle(ui)
    ui.press("escape")
    ui.tap("menu")
    assert isinstance(ui.front, EndingScreen)
    ui.press("escape")
    assert isinstance(ui.front, PlayScreen)
    ui.press("escape")
    assert ui.front is home


def test_in_table_mode_a_reason_appears_on_the_card_that_faces_the_player(ui):
    ui.app.settings.table_mode = True
    begin(ui, yellow=[-1, 3, 5, 43])
    ui.press("4")
    settle(ui)
    ui.tap_at(square(ui, 43))
    assert "beyond the end" in ui.front.card.reason
    assert ui.toast is None


def test_two_people_cannot_take_the_same_name(ui):
    ui.app.navigator.set_up("madn", {"players": ["yellow:human:Oma", "red:human"]})
    ui.tap("name 1")
    ui.type("oma")
    ui.tap("done")
    assert ui.toast == "Oma is playing already."
    assert ui.front.value == "oma"
    ui.tap("close", "close")
    assert [seat.name for seat in ui.front.plan.seats] == ["Oma", ""]


def test_a_tap_beside_the_menu_closes_it(ui):
    begin(ui)
    ui.tap("menu")
    ui.tap_at((30, 700))
    assert isinstance(ui.front, PlayScreen)


def test_a_title_and_a_hand_over_change_neither_the_time_nor_the_names_in_the_list(ui):
    match = begin(ui)
    match.hand_over("yellow", "clever")
    played = ui.app.store.matches()[0].played
    match.rename(title="Sonntag")
    (listing,) = ui.app.store.matches()
    assert listing.played == played
    assert match.game.wording.caption(listing.preview)[0] == "Oma, Opa"


def test_hint_stays_in_its_place_when_redo_appears(ui):
    begin(ui, yellow=[-1, -1, 5, 12])
    roll(ui, 2)
    place = ui.control("hint").rect
    ui.tap_at(square(ui, 5))
    settle(ui)
    ui.tap("undo")
    settle(ui)
    assert ui.control("redo").rect != ui.control("hint").rect == place
