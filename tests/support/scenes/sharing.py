"""Scenes of sharing a picture."""

from tests.support.scenes.registry import scene
from tests.support.scenes.stored import stored_table


@scene
def share(ui):
    ui.app.navigator.replay(stored_table(ui, 3), at_end=True)
    ui.tap("share")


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
