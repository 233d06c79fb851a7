"""Scenes of sharing a picture."""

from tests.support.madn import played_out
from tests.support.scenes.centipede import centipede_game_over
from tests.support.scenes.madn_ending import FAMILY
from tests.support.scenes.registry import PASSING, scene

_COLOURS = ("yellow", "blue", "green")


@scene
def share(ui):
    players = [f"{colour}:human:{name}" for colour, name in zip(_COLOURS, FAMILY, strict=False)]
    match = played_out(ui.app.store.new("madn", {"players": players, "head_start": 2}, seed=2))
    match.end()
    PASSING.append(match.id)
    ui.app.navigator.replay(match, at_end=True)
    ui.tap("share")
    ui.wait()


@scene
def share_progress(ui):
    share(ui)
    ui.app.last_folder = ui.app.folder
    ui.tap("moving", "choose")


@scene
def share_done(ui):
    share(ui)
    ui.app.last_folder = ui.app.folder
    ui.tap("still", "choose")
    making = ui.front
    ui.wait_until(lambda: ui.front is not making)


@scene
def share_a_run(ui):
    centipede_game_over(ui)
    ui.tap("share")
    ui.wait()
