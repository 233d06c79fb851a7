"""Centipede in the real program on a real X server: played, killed, and resumed."""

import sys

import pytest

from core.centipede.inputs import AIM, FIRE, LEFT
from eventstore.store import EventStore
from eventstore.userdata.folder import LOG_FILE
from tests.support.centipede_window import LASTING
from tests.support.desktop import Desktop, needs_x

# The real program, which also notes each tick that it is about to show.
PROGRAM = """
import runpy, sys
from core.realtime.match import RealTimeMatch

ticks, advance = open(sys.argv.pop(1), "a", buffering=1), RealTimeMatch.advance

def noting(run, count):
    cues = advance(run, count)
    print(run.length, file=ticks)
    return cues

RealTimeMatch.advance = noting
runpy.run_module("spielkiste", run_name="__main__")
"""


@pytest.mark.slow
@needs_x
def test_a_run_played_by_keys_and_mouse_loses_at_most_a_second_to_kill_9(tmp_path):
    folder, ticks = tmp_path / "data", tmp_path / "ticks"
    with Desktop() as desktop:
        store = EventStore(folder)
        desktop.callback(store.close)
        run_id = store.new("centipede", LASTING, seed=1).id
        command = sys.executable, "-c", PROGRAM, ticks, "--data-dir", folder, "resume", run_id

        def stored():
            return store.load(run_id).state

        program = desktop.start(*command)
        desktop.repeat(lambda: desktop.key("Return"), until=lambda: stored().tick)
        desktop.hold("Left")
        desktop.hold("space")
        desktop.wait_until(lambda: stored().input == LEFT | FIRE)
        desktop.let_go("Left")
        desktop.let_go("space")
        desktop.wait_until(lambda: not stored().input)
        steered = stored()
        desktop.hover((900, 740))
        desktop.wait_until(lambda: stored().input & AIM and stored().x > steered.x)
        program.kill()
        assert program.wait() == -9
        killed = stored()
        assert killed.shots_fired
        assert 0 <= int(ticks.read_text().split()[-1]) - killed.tick <= 60

        program = desktop.start(*command)
        desktop.repeat(lambda: desktop.key("Return"), until=lambda: stored().tick > killed.tick)
        desktop.key("ctrl+q")
        assert program.wait(60) == 0
        resumed = store.load(run_id)
        assert resumed.length == int(ticks.read_text().split()[-1])
        assert resumed.game.view(resumed.state_at(killed.tick)) == resumed.game.view(killed)
    assert not (folder / LOG_FILE).exists()
