"""The league's screen, by taps and by keys."""

from datetime import date

import pytest

from tests.support import collection
from tests.support.clock import stop_clock
from tests.support.league import COMPUTER, won
from tests.support.playing import labels
from ui_kivy.league.periods import Period
from ui_kivy.league.screen import LeagueScreen
from ui_kivy.replay.screen import ReplayScreen
from ui_kivy.toolkit.drawing import charts


def names(ui):
    return [line.person.name for line in ui.front.sheet.lines]


def tap_row(ui, index):
    ui.tap_at(ui.control("list").row_rect(index).centre)


@pytest.mark.parametrize(
    ("game", "how"),
    [("madn", "two or more people"), ("centipede", "finished a game"), ("hangman", "streak")],
)
def test_an_empty_table_says_how_to_get_into_it(ui, game, how):
    ui.tap("league")
    ui.choose("game", game)
    assert how in " ".join(labels(ui))


def test_a_row_selects_its_person_and_shows_the_head_to_head(ui, written):
    for pair in [("Ida", "Ole")] * 3 + [("Ole", "Oma")]:
        won(ui.app.store, *pair)
    ui.tap("league")
    assert names(ui) == ["Ida", "Oma", "Ole"]
    assert {"4 matches this year", "+1.50", "−0.50", "−1.00", "Leads the league"} <= set(written)
    written.clear()
    tap_row(ui, 2)
    assert ui.control("duels").count == 2
    assert {"Place 3 of 3", "25 %", "1.8"} <= set(written)


def test_the_periods_differ_and_an_empty_year_opens_on_all_time(ui, monkeypatch):
    with monkeypatch.context() as patch:
        stop_clock(patch, f"{date.today().year - 1}-12-31T23:59")
        won(ui.app.store, "Ida", "Ole")
    ui.tap("league")
    assert ui.control("period").value is Period.ALL_TIME
    won(ui.app.store, "Oma", "Ida")
    for period, in_league in (Period.MONTH, 2), (Period.ALL_TIME, 3), (Period.YEAR, 2):
        ui.choose("period", period)
        assert sum(line.standing is not None for line in ui.front.sheet.lines) == in_league


def test_wins_against_computers_and_the_computers_dice_are_shown_too(ui, written):
    won(ui.app.store, "Ida", COMPUTER)
    last = won(ui.app.store, "Ida", COMPUTER)
    ui.tap("league")
    assert "2 wins in all · Not in this table" in written
    assert "two or more people" in ui.front.sheet.note
    tap_row(ui, 1)
    assert "All computers" in written
    assert "unusually uneven" in " ".join(written)
    assert not {"matches", "rename"} & {control.name for control in ui.front.controls}
    tap_row(ui, 0)
    ui.tap("replay")
    assert ui.front.match.id == last.id


def test_the_keyboard_alone_reaches_a_person_and_keeps_their_page(ui, written):
    won(ui.app.store, "Ida", "Ole")
    ui.tab_to("league")
    ui.press("enter", "down", "right")
    assert (ui.front.selected.person.name, "Captures" in written) == ("Ole", False)
    ui.tab_to("page")
    ui.press("right")
    assert (ui.front.selected.person.name, "Captures" in written) == ("Ole", True)


def test_a_record_opens_by_its_play_sign_a_second_tap_or_enter(ui):
    words = {collection.hangman(ui.app.store, name).id for name in ("Ada", "Ole")}
    ui.tap("league")
    opened = []
    row = ui.control("list").row_rect(1)
    ui.tap_at((row.right - 20, row.centre[1]))
    opened.append(ui.front.match.id)
    ui.press("escape")
    tap_row(ui, 0)
    assert isinstance(ui.front, LeagueScreen)
    ui.wait(1)
    tap_row(ui, 0)
    opened.append(ui.front.match.id)
    ui.press("escape", "enter")
    assert isinstance(ui.front, ReplayScreen)
    assert set(opened) == words


def test_somebody_without_a_record_has_figures_below_the_list(ui):
    collection.hangman(ui.app.store, "Ada")
    ui.app.store.new("hangman", {"name": "Ole"}).end()
    ui.tap("league")
    assert [(line.person.name, bool(line.match)) for line in ui.front.sheet.lines] == [
        ("Ada", True),
        ("Ole", False),
    ]


def test_rename_leads_to_the_person_and_the_selection_follows(ui):
    won(ui.app.store, "Ida", "Ole")
    ui.tap("league")
    tap_row(ui, 1)
    ui.tap("rename")
    assert ui.front.selected == "Ole"
    ui.app.store.people.rename("Ole", "Opa")
    ui.press("escape")
    assert (names(ui), ui.front.selected.person.name) == (["Ida", "Opa"], "Opa")


def test_matches_leads_to_the_persons_matches_of_that_game(ui):
    won(ui.app.store, "Ida", "Ole")
    ui.tap("league", "matches")
    assert (ui.front.query.person, ui.front.query.game) == ("Ida", "madn")


@pytest.mark.parametrize("size", [(800, 480), (480, 800), (1280, 800), (800, 1280)])
def test_the_bars_of_the_dice_have_height_enough_to_be_compared(ui, monkeypatch, size):
    rooms, bars = [], charts.bars
    monkeypatch.setattr(charts, "bars", lambda *chart: rooms.append(chart[0]) or bars(*chart))
    won(ui.app.store, "Ida", "Ole")
    ui.resize(*size)
    ui.tap("league")
    ui.choose("page", False)
    assert rooms[-1].height >= 48
