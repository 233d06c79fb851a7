"""Shorthand for playing Centipede in the window, in step with the thread that saves it."""

from contextlib import suppress
from unittest.mock import patch

from core.centipede.field import PIXEL
from core.realtime.rules import Played
from core.support.errors import Error
from eventstore.journal.background import BackgroundJournal
from tests.support.centipede_rules import fly
from ui_kivy.centipede.play.game_over import GameOverDialog
from ui_kivy.centipede.play.screen import PlayScreen

TICK = 1 / 60
# With this many lives, no test ends in a game over that it has not asked for.
LASTING = {"lives": 99}


def catch_up(ui):
    """Wait until the writer has stored all that it has been given, or has failed."""
    for layer in ui.app.stack.layers:
        if isinstance(layer, PlayScreen) and isinstance(layer.match.journal, BackgroundJournal):
            with suppress(Error):
                layer.match.journal.wait()


def frames(ui, count=1, length=TICK):
    """Let frames pass, on a disk that needs no time."""
    for _ in range(count):
        ui.wait(length, length)
        catch_up(ui)


def count_down(ui):
    """Wait until the next frame plays."""
    catch_up(ui)
    ui.wait_until(lambda: ui.front.countdown <= 0, frame=0.1)


def start(ui, run=None):
    """Open a run, by default a new one, and return it just before its next tick."""
    run = run or ui.app.store.new("centipede", LASTING, seed=1)
    ui.app.navigator.play(run)
    count_down(ui)
    return run


def doomed(ui, **options):
    """Return a run with points, which is over within ten ticks unless the ship moves."""
    # The same run every time; a chosen seed would keep it out of the high scores.
    with patch("eventstore.store.secrets.randbits", return_value=2):
        run = fly(ui.app.store.new("centipede", options), 400)
    run.do("keys")
    last = run.game.rules.advance(run.state, {}, 100_000)[0]
    assert last.over
    run.advance(last.tick - run.length - 10)
    run.flush()
    return run


def lose(ui, **options):
    """Play a run until its game-over dialog is in front, and return it."""
    run = start(ui, doomed(ui, **options))
    frames(ui, 10)
    ui.wait_until(lambda: isinstance(ui.front, GameOverDialog), frame=0.5)
    return run


def ship(run):
    """Return the ship's place in field pixels."""
    return run.state.x / PIXEL, run.state.y / PIXEL


def on_field(ui, x, y):
    """Return where a field pixel is in the window."""
    view = ui.front.view
    per_pixel = 1 / view.to_field((view.field.x + 1, 0))[0]
    return view.field.x + x * per_pixel, view.field.y + y * per_pixel


def glide(ui, point):
    """Bring the mouse to a point as a hand does, over several frames."""
    for left in (12, 8, 4, 0):
        ui.hover((point[0] - left, point[1]))
        frames(ui)


def is_paused(ui):
    """Whether the pause menu is in front."""
    return "continue" in [control.name for control in ui.front.controls]


def stored_inputs(ui, run):
    """Return every change of input that is on disk."""
    events = [event for batch in ui.app.store.load(run.id).journal.read() for event in batch]
    return [held for event in events if type(event) is Played for _at, held in event.inputs]
