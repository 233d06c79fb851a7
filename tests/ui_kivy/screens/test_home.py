"""The unfinished matches on the home screen."""

import pytest

from core.registry.games import GAMES
from tests.support.clock import set_clock


@pytest.mark.parametrize("game", GAMES)
def test_the_match_played_last_comes_first_whatever_else_waits(ui, monkeypatch, game):
    set_clock(monkeypatch, 2040)
    for older in ("centipede", "hangman", "madn", "madn", "madn"):
        ui.app.store.new(older, {})
    set_clock(monkeypatch, 2020)
    latest = ui.app.store.new(game, {})
    ui.front.rebuild()
    ui.press("enter")
    assert ui.app.stack.layers[1].match.id == latest.id


@pytest.mark.parametrize("name", ["new hangman", "league", "settings"])
def test_the_keyboard_comes_back_to_where_it_left(ui, name):
    ui.app.store.new("madn", {})
    ui.front.rebuild()
    ui.tab_to(name)
    ui.press("enter", "escape")
    assert ui.control(name).focused


def test_the_keyboard_comes_back_to_a_match_that_was_begun_meanwhile(ui):
    ui.tab_to("new madn")
    ui.press("enter", "enter")
    ui.app.navigator.go_home()
    assert ui.control("resume 0").focused


@pytest.mark.parametrize("name", ["Ida", "Leni", "Moritz", "Charlotte"])
def test_a_card_keeps_the_number_of_computers_with_its_noun(ui, redrawn, name):
    people = [f"yellow:human:{name}", "blue:human:Mama", "green:human:Opa"]
    computers = [f"{colour}:random" for colour in ("black", "red", "purple")]
    ui.app.store.new("madn", {"players": people + computers})
    ui.resize(800, 480)
    assert any(line.split()[-2:] == ["3", "computers"] for line in redrawn())
