"""Scenes of the review."""

from tests.support.scenes.registry import scene
from tests.support.scenes.stored import stored_table


def _review(ui, findings):
    ui.app.navigator.replay(stored_table(ui, -1))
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
