"""Centipede's scenes."""

from tests.support.scenes.registry import PASSING, scene


def _run(ui, index=0):
    return ui.app.store.load(ui.app.store.matches("centipede")[index].id)


@scene
def centipede_start(ui):
    ui.tap("new centipede")
    ui.wait(3)


@scene
def centipede_controls(ui):
    ui.tap("new centipede", "controls")


@scene
def centipede_settings(ui):
    ui.tap("new centipede", "settings")


@scene
def centipede_paused(ui):
    ui.app.navigator.play(_run(ui), resumed=True)


@scene
def centipede_play(ui):
    centipede_paused(ui)
    ui.tap("continue")
    ui.wait(1.6)


@scene
def centipede_game_over(ui):
    ui.app.navigator.play(_run(ui, 1))
    ui.wait(2)


@scene
def centipede_replay(ui):
    ui.app.navigator.replay(_run(ui))
    ui.wait_until(lambda: not ui.front.playhead.reading)
    ui.press("end", "pageup", *["shift+left"] * 3, "space")
    ui.wait(1)


@scene
def centipede_race(ui):
    ui.app.navigator.replay(_run(ui, 2))
    ui.tap("race")
    race = ui.front.match
    ui.wait(2.4)
    ui.press("escape")
    race.journal.wait()
    ui.tap("continue")
    PASSING.append(race.id)


@scene
def centipede_race_over(ui):
    ui.app.navigator.replay(_run(ui, 2))
    ui.tap("race")
    race = ui.front.match
    ui.press("escape")
    ui.tap("end", "confirm")
    race.journal.wait()
    ui.wait(3)
    PASSING.append(race.id)
