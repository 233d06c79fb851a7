"""Scenes of the review."""

from tests.support.scenes.registry import scene
from tests.support.scenes.stored import REVIEWED, stored_table


def _review(ui, findings, match=None):
    ui.app.navigator.replay(match or stored_table(ui, REVIEWED))
    ui.tap("review")
    ui.front.working.result()
    ui.wait(0.2)
    ui.choose("list", findings)


@scene
def review_luck(ui):
    _review(ui, "luck")
    ui.tap("graph")


@scene
def review_turning_points(ui):
    _review(ui, "turns")


@scene
def review_mistakes(ui):
    _review(ui, "mistakes")
    ui.tap_at(ui.control("findings").row_rect(0).centre)


def _team_review(ui, findings):
    players = ["yellow:human:Oma", "green:human:Charlotte", "red:human:Oma", "black:human:Papa"]
    match = ui.app.store.new("madn", {"players": players, "teams": True, "head_start": 2}, seed=1)
    while not match.over:
        match.do(match.suggest("random"))
    _review(ui, findings, match)
    # The scenes share one store, whose matches others look up by their place in the list.
    ui.app.store.delete(match.id)


@scene
def review_team_luck(ui):
    _team_review(ui, "luck")


@scene
def review_team_turning_points(ui):
    _team_review(ui, "turns")


@scene
def review_team_mistakes(ui):
    _team_review(ui, "mistakes")
    ui.tap_at(ui.control("findings").row_rect(0).centre)
