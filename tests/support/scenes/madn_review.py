"""Scenes of the review."""

from core.madn.board import STAR
from tests.support.madn import played_out
from tests.support.scenes.registry import PASSING, scene
from tests.support.scenes.stored import REVIEWED, stored_table

_NAMES = ("Maximiliane-Charlotte", "Oma", "Papa", "Ida", "Onkel Bartholomäus", "Ben")


def _review(ui, tab, match=None):
    ui.app.navigator.replay(match or stored_table(ui, REVIEWED))
    ui.tap("review")
    ui.front.working.result()
    ui.wait(0.2)
    ui.choose("list", tab)


def _review_new(ui, tab, players, **options):
    match = ui.app.store.new("madn", {"players": players, "head_start": 2, **options}, seed=1)
    _review(ui, tab, played_out(match, "random"))
    PASSING.append(match.id)


def _team_review(ui, tab):
    players = ["yellow:human:Oma", "green:human:Charlotte", "red:human:Oma", "black:human:Papa"]
    _review_new(ui, tab, players, teams=True)


def _review_of_six(ui, tab, **options):
    players = [f"{colour}:human:{name}" for colour, name in zip(STAR.colours, _NAMES, strict=True)]
    _review_new(ui, tab, players, **options)


def _tap_first_row(ui):
    ui.tap_at(ui.control("findings").row_rect(0).centre)


@scene
def review_verdict(ui):
    _review(ui, "verdict")
    ui.tap("graph")


@scene
def review_account(ui):
    _review(ui, "players")
    _tap_first_row(ui)


@scene
def review_turning_points(ui):
    _review(ui, "turns")


@scene
def review_mistakes(ui):
    _review(ui, "mistakes")
    _tap_first_row(ui)


@scene
def review_duel(ui):
    _review_new(ui, "verdict", ["yellow:human:Oma", "red:random"])
    ui.tap("graph")


@scene
def review_six_verdict(ui):
    _review_of_six(ui, "verdict")
    ui.tap("graph")


@scene
def review_six_players(ui):
    _review_of_six(ui, "players")


@scene
def review_team_verdict(ui):
    _review_of_six(ui, "verdict", teams=True)


@scene
def review_team_players(ui):
    _team_review(ui, "players")


@scene
def review_team_account(ui):
    _review_of_six(ui, "players", teams=True)
    _tap_first_row(ui)


@scene
def review_team_turning_points(ui):
    _team_review(ui, "turns")


@scene
def review_team_mistakes(ui):
    _team_review(ui, "mistakes")
    _tap_first_row(ui)
