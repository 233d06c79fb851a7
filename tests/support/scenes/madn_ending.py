"""Scenes of the end of a MÄDN match."""

from tests.support.scenes.madn_play import new_table
from tests.support.scenes.registry import scene
from tests.support.scenes.stored import stored_table


@scene
def first_winner(ui):
    position = {"yellow": [47, 49, 50, 51], "blue": [-1, -1, 3, 20], "green": [-1, 5, 50, 51]}
    players = ["yellow:human:Oma", "blue:human", "green:random"]
    new_table(ui, players=players, dice="manual", position=position, turn="yellow")
    match = ui.front.match
    ui.press("1")
    ui.wait_until(lambda: match.state.done and ui.front.controls[0].name == "close")
    ui.wait(1.2)
    ui.app.store.delete(match.id)


@scene
def only_computers_left(ui):
    position = {"yellow": [47, 49, 50, 51], "blue": [-1, -1, 3, 20], "green": [-1, 5, 50, 51]}
    players = ["yellow:human:Oma", "blue:clever", "green:random"]
    new_table(ui, players=players, dice="manual", position=position, turn="yellow")
    match = ui.front.match
    ui.press("1")
    ui.wait_until(lambda: match.state.done and ui.front.controls[0].name == "close")
    ui.wait(1.2)
    ui.app.store.delete(match.id)


@scene
def ranking(ui):
    match = stored_table(ui, 1).fork(420)
    ui.app.navigator.play(match, resumed=True)
    ui.tap("menu", "end", "confirm")
    ui.app.store.delete(match.id)
