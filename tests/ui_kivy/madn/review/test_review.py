"""The review: on request, off the drawing thread, and leading to the moments it names."""

import threading

import pytest

from tests.support.madn import when
from tests.support.playing import begin, labels, roll
from ui_kivy.madn.review import screen
from ui_kivy.madn.review.findings import percent, worth_showing
from ui_kivy.replay.screen import ReplayScreen


@pytest.fixture
def reviewed(ui):
    match = ui.app.store.new("madn", {"players": ["yellow:human:Oma", "red:human:Opa"]}, seed=5)
    while not match.over:
        match.do(match.suggest("random"))
    ui.app.navigator.replay(match)
    assert type(ui.front) is ReplayScreen
    ui.tap("review")
    ui.front.working.result()
    ui.wait(0.2)
    return ui.front


def test_a_tap_on_the_graph_goes_to_that_moment(ui, reviewed):
    ui.tap("graph")
    assert reviewed.playhead.step == pytest.approx(reviewed.playhead.last / 2, abs=1)


def test_every_player_has_a_row_of_luck_and_loss(reviewed):
    luck = dict(zip(("yellow", "red"), reviewed.review.luck, strict=True))
    shown = {finding.colours: finding.figure for finding in reviewed.findings}
    assert shown == {(colour,): percent(share, signed=True) for colour, share in luck.items()}


def test_a_mistake_shows_the_better_move_on_the_board_as_it_stood(ui, reviewed):
    ui.choose("list", "mistakes")
    ui.tap_at(ui.control("findings").row_rect(0).centre)
    worst = worth_showing(reviewed.review)[0]
    assert reviewed.stage.position == reviewed.match.state_at(worst.at).pieces_by_colour
    assert reviewed.stage._offer.moves == [worst.best]
    ui.press("right")
    assert reviewed.stage._offer is None


def test_keys_alone_reach_a_turning_point(ui, reviewed):
    ui.choose("list", "turns")
    ui.tab_to("findings")
    ui.press("down")
    assert reviewed.playhead.position == reviewed.review.turning_points[0].at


def test_the_move_list_comes_back_at_the_same_moment(ui, reviewed):
    ui.tap("graph", "move list")
    assert type(ui.front) is ReplayScreen
    assert ui.front.playhead.step == reviewed.playhead.step


def test_the_window_answers_while_the_review_is_worked_out(ui, monkeypatch):
    go_on, review = threading.Event(), screen.review
    monkeypatch.setattr(screen, "review", lambda line: go_on.wait() and review(line))
    begin(ui, yellow=[39, 41, 42, 43])
    roll(ui, 1)
    try:
        ui.tap("review", "first")
        assert ui.front.playhead.step == 0
        assert "Looking at every move…" in labels(ui)
    finally:
        go_on.set()
    ui.front.working.result()
    ui.wait(0.2)
    assert any("Oma won" in label or "Oma win" in label for label in labels(ui))


def test_a_mistake_with_the_partners_pieces_is_marked_in_their_colour(ui):
    home = [40, 41, 42, 43]
    options = {
        "players": ["yellow:human:Oma", "green:human:Ben", "red:human:Oma", "black:human:Cem"],
        "position": {
            "yellow": home,
            "green": [39, 41, 42, 43],
            "red": [5, 27, 42, 43],
            "black": home,
        },
        "turn": "yellow",
        "teams": True,
        "dice": "manual",
    }
    ui.app.navigator.replay(when(ui.app.store.new("madn", options), 2, "move 5", 1, "move 39"))
    ui.tap("review")
    ui.front.working.result()
    ui.wait(0.2)
    assert {row.colours for row in ui.front.findings} == {("yellow", "red"), ("green",), ("black",)}
    assert any("Ben & Cem" in label for label in labels(ui))
    ui.choose("list", "mistakes")
    ui.tap_at(ui.control("findings").row_rect(0).centre)
    offer = ui.front.stage._offer
    assert (offer.colour, offer.moves[0].origin) == ("red", 27)
