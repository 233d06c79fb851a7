"""Shorthand for playing MÄDN in the window."""

from ui_kivy.madn.play.director import Activity
from ui_kivy.madn.play.screen import PlayScreen
from ui_kivy.toolkit.widgets.element import Label

HUMANS = ["yellow:human:Oma", "red:human:Opa"]
IN_THE_YARD = [-1, -1, -1, -1]


def begin(ui, yellow=None, red=IN_THE_YARD, players=HUMANS, **options):
    """Open a new match; with yellow's position, yellow is to roll a real die."""
    if yellow is not None:
        position = {"yellow": yellow, "red": red}
        options = {"position": position, "turn": "yellow", "dice": "manual", **options}
    match = ui.app.store.new("madn", {"players": players, **options}, seed=1)
    ui.app.navigator.play(match)
    return match


def settle(ui):
    """Wait until a person is asked and would be heard, or a dialog is in front."""
    ui.wait_until(
        lambda: (
            not isinstance(ui.front, PlayScreen) or ui.front.director.activity is Activity.ASKING
        ),
        seconds=600,
        frame=1,
    )
    ui.wait(1, frame=1)


def roll(ui, face):
    """Tap what the real die shows, and wait for the next question."""
    ui.tap_at(ui.front.card.faces[face].centre)
    settle(ui)


def square(ui, position, colour="yellow"):
    """Return the middle of a square on screen."""
    return ui.front.board.layout.point(colour, position)


def pieces(match, colour="yellow"):
    """Return a colour's positions."""
    return match.state.pieces_by_colour[colour]


def stored(ui, match):
    """Return a match as the disk has it."""
    return ui.app.store.load(match.id)


def labels(ui):
    """Return the texts of the front layer's labels."""
    return [child.content for child in ui.front.children if isinstance(child, Label)]
