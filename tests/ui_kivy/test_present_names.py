"""Wherever the window shows a match, people have today's names, and no computer passes for one."""

import pytest

from tests.support import collection
from tests.support.madn import played_out
from tests.support.playing import begin


def test_a_madn_match_follows_a_rename_on_every_screen_and_is_not_rewritten(ui, redrawn):
    players = ["yellow:human:Lenni", "red:human:Opa"]
    match = ui.app.store.new("madn", {"players": players, "head_start": 2}, seed=1)
    while match.length < 30:
        match.do(match.suggest("clever"))
    ui.app.store.people.rename("Lenni", "Ida")

    def look():
        shown = " ".join(redrawn())
        return "Ida" in shown, "Lenni" in shown

    ui.app.navigator.resume(match.id)
    seen = {"board": look()}
    ui.tap("menu", "dice")
    seen["dice"] = look()
    ui.app.navigator.replay(match, at_end=True)
    seen["replay"] = look()
    ui.tap("review")
    ui.wait_until(lambda: ui.front.review is not None)
    seen["review"] = look()
    ui.app.navigator.play(played_out(match), resumed=True)
    seen["ending"] = look()
    assert seen == dict.fromkeys(seen, (True, False))
    assert ui.app.store.load(match.id).state.players[0].name == "Lenni"


@pytest.mark.parametrize("game", ["hangman", "centipede"])
def test_a_solo_game_says_who_plays(ui, redrawn, game):
    match = ui.app.store.new(game, {"name": "Lenni"})
    ui.app.store.people.rename("Lenni", "Ida")
    for show in (ui.app.navigator.play, ui.app.navigator.replay):
        show(match)
        assert "Ida" in " ".join(redrawn())


def test_a_seat_handed_to_the_computer_says_so_on_board_podium_and_list(ui, redrawn):
    players = ["yellow:human:Opa", "red:human:Oma"]
    match = begin(ui, yellow=[39, 41, 42, 43], players=players)
    ui.app.navigator.go_home()
    match.hand_over("red", "clever")
    ui.app.navigator.play(match)
    assert "Computer for Oma" in " ".join(redrawn())
    ui.app.navigator.go_home()
    match.do_all(["roll 1", "move 39"])
    ui.app.navigator.play(match, resumed=True)
    assert "Opa wins!" in " ".join(redrawn())
    assert "Computer for Oma" in " ".join(redrawn())
    ui.app.navigator.show_matches(match.id)
    assert "Computer for Oma" in " ".join(redrawn())


def test_names_and_titles_reach_the_screen_as_text(ui, drawn):
    name = '[b]"{x}%\0\n李ع'
    matches = [collection.hangman(ui.app.store, name), collection.madn(ui.app.store, 9, name)]
    matches.append(collection.finished(ui.app.store, "centipede", name))
    for match in matches:
        match.rename(title=name)
        ui.app.navigator.replay(match, at_end=True)
        ui.app.navigator.go_home()
    for page in ("matches", "league"):
        ui.tap(page)
        ui.app.navigator.go_home()
    assert '[b]"{x}%\ufffd 李\ufec9' in drawn
    assert not any("\0" in line or "\n" in line for line in drawn)
