"""Scenes of the end of a MÄDN match."""

from datetime import timedelta
from unittest.mock import patch

from core.madn.board import seatings
from tests.support.madn import played_out
from tests.support.scenes.madn_play import new_table
from tests.support.scenes.registry import PASSING, scene
from tests.support.scenes.stored import stored_table
from ui_kivy.madn.ending.screen import EndingScreen

FAMILY = ["Oma", "Leni", "Papa", "Mama", "Opa", "Charlotte"]


def first_home(ui, players):
    position = {"yellow": [47, 49, 50, 51], "blue": [-1, -1, 3, 20], "green": [-1, 5, 50, 51]}
    new_table(ui, players=players, dice="manual", position=position, turn="yellow")
    match = ui.front.match
    ui.press("1")
    ui.wait_until(lambda: isinstance(ui.front, EndingScreen))
    ui.wait(1.2)
    PASSING.append(match.id)


def evening(ui, count, *seeds, names=FAMILY, **options):
    """Show the ending of the last of some matches that count."""
    seats = zip(seatings(count)[0], names, strict=False)
    players = [f"{colour}:human:{name}" if name else f"{colour}:clever" for colour, name in seats]
    matches = []
    for seed in seeds:
        with patch("eventstore.store.secrets.randbits", return_value=seed):
            matches.append(played_out(ui.app.store.new("madn", {"players": players, **options})))
    if not matches[-1].over:
        matches[-1].end()
    # Bots need no time, and a family some seven seconds a roll.
    taken = timedelta(seconds=7 * matches[-1].state.rolls)
    with patch.object(ui.app.store, "time_played", return_value=taken):
        ui.app.navigator.play(matches[-1], resumed=True)
    ui.wait(1.2)
    PASSING.extend(match.id for match in matches)


@scene
def first_winner(ui):
    first_home(ui, ["yellow:human:Oma", "blue:human", "green:random"])


@scene
def only_computers_left(ui):
    first_home(ui, ["yellow:human:Oma", "blue:clever", "green:random"])


@scene
def ending(ui):
    evening(ui, 4, 1, 2, 3, 4, head_start=1)


@scene
def ending_of_a_duel(ui):
    evening(ui, 2, 1, head_start=2)


@scene
def ending_of_six(ui):
    evening(ui, 6, 1, 2, head_start=2)


@scene
def ending_of_teams(ui):
    evening(ui, 6, 3, head_start=2, teams=True)


@scene
def ending_without_a_winner(ui):
    match = stored_table(ui, 1).fork(420)
    ui.app.navigator.play(match, resumed=True)
    ui.tap("menu", "end", "confirm")
    PASSING.append(match.id)


@scene
def end_question(ui):
    ui.app.navigator.play(stored_table(ui, 1), resumed=True)
    ui.tap("menu", "end")


@scene
def ending_before_anything_happened(ui):
    new_table(ui, players=["yellow:human:Oma", "red:human:Opa"])
    match = ui.front.match
    ui.tap("menu", "end", "confirm")
    PASSING.append(match.id)


@scene
def ending_offered_in_the_replay(ui):
    ui.app.navigator.replay(stored_table(ui, 3))


@scene
def ending_with_a_long_name(ui):
    evening(ui, 4, 1, 2, names=["Oma Hildegard-Marie", "Leni", "Papa", ""], head_start=1)


@scene
def ending_with_a_computer_as_partner(ui):
    evening(ui, 4, 3, names=["Oma", "Leni", "Oma", ""], head_start=2, teams=True)


@scene
def ending_figures(ui):
    ending_of_six(ui)
    ui.tap("figures")


@scene
def points_explained(ui):
    ending_of_a_duel(ui)
    ui.tap("points")
