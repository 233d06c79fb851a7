"""A run in the replay viewer."""

import pytest

from core.realtime.rules import Played
from eventstore.journal.sql import SqlJournal
from tests.support.centipede_rules import fly
from tests.support.centipede_window import LASTING, frames, is_paused, lose, start
from ui_kivy.replay.playhead import SPEEDS


def watch(ui, run):
    ui.app.navigator.replay(ui.app.store.load(run.id))
    screen = ui.front
    ui.wait_until(lambda: not screen.playhead.reading)
    return screen


def shown(ui):
    return ui.front.stage.view.state


@pytest.fixture
def run(ui):
    """Twenty seconds of the autopilot, open in the viewer."""
    flown = fly(ui.app.store.new("centipede", LASTING, seed=1), 1200)
    watch(ui, flown)
    return flown


def test_the_arrows_step_a_tick_either_way_and_with_shift_a_second(ui, run):
    steps = [("right", 1), ("shift+right", 61), ("left", 60), ("left", 59), ("shift+left", 0)]
    for chord, tick in [*steps, ("end", 1200), ("right", 1200), ("left", 1199), ("home", 0)]:
        ui.press(chord)
        assert (shown(ui).tick, shown(ui)) == (tick, run.state_at(tick))


def test_the_scrubber_goes_anywhere_forwards_and_backwards(ui, run):
    scrubber = ui.control("scrubber")
    y = scrubber.rect.centre[1]
    for start_at, tick in [(0, 1000), (1000, 333), (333, 700)]:
        ui.drag((scrubber.x_of(start_at), y), (scrubber.x_of(tick), y))
        assert shown(ui).tick == pytest.approx(tick, abs=2)
        assert shown(ui) == run.state_at(shown(ui).tick)


def test_it_plays_at_every_speed_from_a_quarter_to_sixteen_times(ui, run):
    ui.type("----")
    played = []
    for _ in SPEEDS:
        ui.press("home", "space")
        ui.wait(1)
        played.append(shown(ui).tick)
        ui.type("+")
    assert played == [15, 30, 60, 120, 240, 480, 960]


def test_seeking_is_silent_and_playing_is_not(ui, run):
    ui.heard.clear()
    ui.press(*["shift+right"] * 4, "end", "shift+left", "left", "pageup", "pagedown", "home")
    ui.tap("scrubber")
    assert ui.heard == []
    ui.press("home", "space")
    ui.wait(3)
    assert ui.heard


def test_the_marks_lead_to_every_death(ui):
    lost = lose(ui)
    ui.tap("replay")
    ui.wait_until(lambda: not ui.front.playhead.reading)
    lives = []
    while not shown(ui).over:
        ui.tap("next-mark")
        lives.append(shown(ui).lives)
    assert list(dict.fromkeys(lives))[-3:] == [2, 1, 0]
    ui.tap("previous-mark")
    assert (shown(ui).lives, shown(ui).tick < lost.length) == (1, True)


def test_the_settings_do_not_change_a_replay(ui):
    played = start(ui, ui.app.store.new("centipede", {"difficulty": "hard", **LASTING}))
    ui.key_down("space")
    live = []
    for key in ("left", "up", "right", "down"):
        ui.key_down(key)
        frames(ui, 59)
        ui.key_up(key)
        frames(ui)
        live.append(ui.front.match.state)
    ui.press("escape")
    ui.tap("settings", "reduced_motion")
    ui.choose("difficulty", "easy")
    ui.tap("done", "home")
    watch(ui, played)
    for state in live:
        ui.press("shift+right")
        assert played.game.view(shown(ui)) == played.game.view(state)


@pytest.fixture
def tampered(ui, monkeypatch):
    """A run whose input in the half second after tick 90 is not what was played."""
    append = SqlJournal.append

    def falsify(journal, expected, batches, summary):
        if summary.length == 120:
            ((event,),) = batches
            batches = [(Played(ticks=event.ticks, inputs=((0, 1),), hash=event.hash),)]
        append(journal, expected, batches, summary)

    with monkeypatch.context() as patch:
        patch.setattr(SqlJournal, "append", falsify)
        # Long enough to load from a snapshot, so that only the viewer meets the damage.
        return fly(ui.app.store.new("centipede", LASTING, seed=1), 1500)


@pytest.mark.parametrize("first_key", ["home", "end"])
def test_a_tampered_run_is_reported_and_not_shown_beyond_the_damage(ui, tampered, first_key):
    ui.app.navigator.replay(ui.app.store.load(tampered.id))
    screen = ui.front
    ui.press(first_key)
    ui.wait_until(lambda: not screen.playhead.reading)
    assert "From tick 90 on" in ui.front.content
    assert screen.stage.view.state.tick < 90
    ui.tap("dismiss")
    ui.press("end", "right")
    assert shown(ui).tick == 89
    ui.press("space")
    ui.wait(3)
    assert shown(ui).tick == 89


def test_continuing_from_here_opens_a_paused_copy_and_leaves_the_run_alone(ui, run):
    ui.press("shift+right", "right")
    ui.tap("fork", "confirm")
    assert is_paused(ui)
    copy = ui.app.stack.layers[1].match
    assert copy.id != run.id
    assert copy.game.view(copy.state) == run.game.view(run.state_at(61))
    assert not copy.state.started.ranks
    assert ui.app.store.load(run.id).state == run.state
