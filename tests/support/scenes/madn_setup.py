"""Scenes of setting a MÄDN table."""

from tests.support.scenes.registry import scene
from tests.support.scenes.stored import ALL_RULES, FOUR, SIX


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
    ui.tap("name 0", "new")


@scene
def setup_teams(ui):
    ui.app.navigator.set_up("madn", {"players": FOUR, "teams": True, "barriers": True})


@scene
def setup_rules(ui):
    setup_six(ui)
    ui.tap("more")


@scene
def setup_head_start(ui):
    ui.app.navigator.set_up("madn", {"players": SIX, "head_start": {"green": 2}, "first": "green"})
    ui.tap("more")
    ui.choose("tab", "start")
