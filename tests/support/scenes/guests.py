"""The scenes of sharing a match with guests."""

from tests.support.scenes.registry import PASSING, scene
from tests.support.scenes.stored import SIX

_FAMILY = ["yellow:human:Oma", "green:clever", "red:human:Papa", "black:human:Leni"]


def _invite(ui, game, options, *guests):
    match = ui.app.store.new(game, options, seed=1)
    PASSING.append(match.id)
    ui.app.navigator.play(match)
    ui.tap("invite")
    for seat in guests:
        ui.service.join(match, seat)
    ui.wait()
    return match


@scene
def invite(ui):
    _invite(ui, "madn", {"players": _FAMILY}, "red")
    ui.tap("black")


@scene
def invite_six(ui):
    _invite(ui, "madn", {"players": SIX}, "green", None, None)


@scene
def invite_against_computers(ui):
    _invite(ui, "madn", {"players": ["yellow:human:Oma", "blue:clever", "green:clever"]})


@scene
def invite_hangman(ui):
    _invite(ui, "hangman", {"name": "Charlotte"})


@scene
def invite_checklist(ui):
    invite(ui)
    ui.tap("checklist")


@scene
def invite_address(ui):
    invite(ui)
    ui.tap("address")


@scene
def invite_stop(ui):
    invite(ui)
    ui.tap("stop")


@scene
def play_with_guest(ui):
    _invite(ui, "madn", {"players": _FAMILY, "first": "red"}, "red")
    ui.tap("close")


@scene
def guests_turn(ui):
    play_with_guest(ui)
    ui.tap("die")


@scene
def home_while_sharing(ui):
    play_with_guest(ui)
    ui.app.navigator.go_home()


@scene
def sharing_explained(ui):
    home_while_sharing(ui)
    ui.tap_at(ui.app.stack.viewport.footer.centre)
