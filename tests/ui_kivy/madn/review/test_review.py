"""The review: on request, off the drawing thread, and leading to the moments it names."""

import threading

import pytest

from core.madn.report.wording import percent, signed
from tests.support.madn import played_out, when
from tests.support.playing import begin, labels, roll
from ui_kivy.madn.board.signs import Signs
from ui_kivy.madn.review import screen
from ui_kivy.replay.screen import ReplayScreen


@pytest.fixture
def reviewed(ui):
    match = ui.app.store.new("madn", {"players": ["yellow:human:Oma", "red:human:Opa"]}, seed=5)
    ui.app.navigator.replay(played_out(match, "random"))
    assert type(ui.front) is ReplayScreen
    ui.tap("review")
    ui.front.working.result()
    ui.wait(0.2)
    return ui.front


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_a_tap_on_the_graph_goes_to_that_moment_and_gives_its_chances(ui, reviewed, written, share):
    plot = ui.control("graph")._plot
    reviewed.seek(3)
    written.clear()
    ui.tap_at((plot.x + 0.1 + share * (plot.width - 0.2), plot.centre[1]))
    assert reviewed.playhead.step == pytest.approx(share * reviewed.playhead.last, abs=1)
    chances = [percent(chance) for chance in reviewed.review.chances[reviewed.position]]
    assert "|".join(["100 %", "50 %", "0 %", *chances]) in "|".join(written)


def test_a_players_row_opens_the_account_by_keys_alone(ui, reviewed, written):
    ui.choose("list", "players")
    winner = reviewed.match.state.done[0]
    assert [row.share.seats for row in reviewed.findings] == [(winner,), (1 - winner,)]
    ui.tab_to("findings")
    written.clear()
    ui.press("enter")
    start, *changes = reviewed.review.accounts[winner].in_points()
    assert {f"{start} %", *map(signed, changes), "100 %"} <= set(written)
    assert reviewed.findings[0].detail in labels(ui)
    ui.press("escape")
    assert ui.front is reviewed


def test_the_verdict_says_from_which_move_the_chances_are_exact(ui):
    match = begin(ui, yellow=[5, 17, 42, 43], red=[3, 9, 41, 43])
    ui.app.navigator.replay(when(match, 1, "move 5", 1, "move 41", 1, "move 6"))
    ui.tap("review")
    ui.wait_until(lambda: ui.front.review is not None)
    told = " ".join(labels(ui))
    assert "From move 2 on they are exact, and the strong computer plays perfectly." in told


@pytest.mark.parametrize(("barriers", "solved"), [(False, True), (True, False)])
def test_only_a_solved_duel_is_called_exact_and_its_strong_computer_perfect(ui, barriers, solved):
    options = {"players": ["yellow:human", "red:strong"], "head_start": 2, "barriers": barriers}
    ui.app.navigator.replay(played_out(ui.app.store.new("madn", options, seed=5), "random"))
    ui.tap("review")
    ui.wait_until(lambda: ui.front.review is not None)
    told = " ".join(labels(ui))
    assert ("are exact" in told, "plays such duels perfectly" in told) == (solved, solved)


def test_a_mistake_shows_the_better_move_on_the_board_as_it_stood(ui, reviewed):
    ui.choose("list", "mistakes")
    ui.tap_at(ui.control("findings").row_rect(0).centre)
    worst = reviewed.review.mistakes[0]
    assert reviewed.stage.position == reviewed.match.state_at(worst.at).pieces_by_colour
    assert reviewed.stage._offer.moves == [worst.best]
    assert reviewed.stage.signs == Signs.of(reviewed.match.state_at(worst.at))
    ui.press("end")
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
    assert any(label.startswith("From ") and " to 100 %" in label for label in labels(ui))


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
    assert any("Ben & Cem" in label for label in labels(ui))
    ui.choose("list", "players")
    assert [row.colours for row in ui.front.findings] == [("green",), ("black",), ("yellow", "red")]
    ui.choose("list", "mistakes")
    ui.tap_at(ui.control("findings").row_rect(0).centre)
    offer = ui.front.stage._offer
    assert (offer.colour, offer.moves[0].origin) == ("red", 27)


def test_help_explains_the_review(ui, reviewed):
    ui.press("f1")
    assert ui.control("page").value == "madn"
