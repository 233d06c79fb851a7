"""Scenes of setting a MÄDN table."""

from tests.support.scenes.registry import scene
from tests.support.scenes.stored import ALL_RULES, SIX


@scene
def setup_four(ui):
    ui.tap("new madn")


@scene
def setup_six(ui):
    ui.app.navigator.set_up("madn", {"players": SIX, **ALL_RULES})


@scene
def colours(ui):
    setup_six(ui)
    ui.tap("colour 0")


@scene
def name_entry(ui):
    ui.app.settings.names = ["Oma", "Papa", "Mama", "Maximilian"]
    setup_six(ui)
    ui.tap("name 0")
