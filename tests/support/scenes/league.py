"""Scenes of the league, the high scores and the statistics."""

from tests.support.scenes.registry import scene


@scene
def scores(ui):
    ui.tap("scores")


@scene
def centipede_scores(ui):
    ui.tap("new centipede", "scores")


@scene
def madn_statistics(ui):
    ui.tap("statistics")


@scene
def centipede_statistics(ui):
    ui.tap("statistics")
    ui.choose("game", "centipede")


@scene
def hangman_statistics(ui):
    ui.tap("statistics")
    ui.choose("game", "hangman")
