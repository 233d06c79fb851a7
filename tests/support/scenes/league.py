"""Scenes of the league, the high scores and the statistics."""

from tests.support.scenes.registry import scene


def show_league(ui, game):
    ui.tap("league")
    ui.choose("game", game)


@scene
def league(ui):
    show_league(ui, "madn")


@scene
def league_statistics(ui):
    show_league(ui, "madn")
    ui.choose("page", False)


@scene
def league_outsider(ui):
    show_league(ui, "madn")
    ui.tab_to("list")
    ui.press("end")


@scene
def centipede_scores(ui):
    ui.tap("new centipede", "scores")


@scene
def hangman_scores(ui):
    show_league(ui, "hangman")
