"""Taps the controls of the tests' scenes, or of those named, and prints each tap's times as JSON.

The window's time is simulated, so no frame waits for its turn. What a tap takes is real.
"""

import json
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from tests.support.window import Driver  # isort: skip - it opens the window
from kivy.core.window import Window
from kivy.graphics.opengl import glFinish

from core.support.language import use_language
from eventstore.userdata.os_errors import ReplacedError
from tests.support.playing import square
from tests.support.scenes import SCENES, fill, show
from ui_kivy.app.garbage import collect_while_idle
from ui_kivy.app.warm_up import warm_up
from ui_kivy.toolkit.drawing.rect import Point
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.control import Control
from ui_kivy.toolkit.widgets.rows import Rows

_SIZE = (1280, 800)
_FRAME = 1 / 60
_FRAMES_AFTERWARDS = 6
# The keys of a keyboard, or the tiles of the people, would otherwise outnumber all else.
_MOST_OF_A_KIND = 3
# These two end the program, and ask the desktop for another window.
_LEFT_OUT = ("quit", "fullscreen")


class _Sitting:
    """The window on a box with some history, which is put back whenever a tap has changed it."""

    def __init__(self, folder: Path) -> None:
        self._original, self._folder = folder / "original", folder / "data"
        first = Driver(self._original)
        fill(first.app.store)
        warm_up()
        first.wait(2)
        first.close()
        self._launch()

    def show(self, scene: str) -> None:
        """Lead to a scene, and let it come to rest."""
        show(self.ui, scene, _SIZE)
        self._finish_jobs()
        self._frame()
        # As the real window does before it naps.
        collect_while_idle()

    def tap(self, point: Point) -> dict[str, float]:
        """Press and release, and return the milliseconds that each part took."""
        before = self._files()
        untouched = self.ui.colour_at(point)
        self.ui.look_first()
        self.ui.send_mouse("down", point)
        press, own_of_press = self._frame()
        answers_at_once = self.ui.colour_at(point) != untouched
        self.ui.send_mouse("up", point)
        release, own = self._frame()
        afterwards = max(self._undrawn_frame() for _ in range(_FRAMES_AFTERWARDS))
        # The failure screen's ways on put another database in place of the open one.
        with suppress(ReplacedError):
            self.ui.app.navigator.go_home()
        self._finish_jobs()
        if self._files() != before:
            self.ui.close()
            self._launch()
        return {
            "answer": press if answers_at_once else max(press, release),
            "press": press,
            "release": release,
            "own": max(own_of_press, own),
            "afterwards": afterwards,
        }

    def _launch(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        shutil.copytree(self._original, self._folder)
        use_language("de")
        self.ui = Driver(self._folder)
        # The driver only notes sounds, but playing them is part of an answer.
        del self.ui.app.effects.play
        self._finish_jobs()

    def _finish_jobs(self) -> None:
        self.ui.wait_until(lambda: not self.ui.app.jobs.busy, frame=0.001)

    def _frame(self) -> tuple[float, float]:
        """Show a frame, and return the milliseconds by the wall clock and of this thread."""
        start, own_start = perf_counter(), thread_time()
        self.ui.run_frame(_FRAME)
        if Window.canvas.needs_redraw:
            # A refusal is raised, which ends Kivy's round before it has drawn.
            self.ui.run_frame(0)
        # Off screen, a swap does not wait for the picture.
        glFinish()
        return 1000 * (perf_counter() - start), 1000 * (thread_time() - own_start)

    def _undrawn_frame(self) -> float:
        start = thread_time()
        self.ui.wait(_FRAME, _FRAME)
        return 1000 * (thread_time() - start)

    def _files(self) -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in self._folder.rglob("*")}


def main() -> None:
    """Tap each control of each kind of screen, in the first scene that has it."""
    tapped: dict[object, set[str]] = {}
    # From the home screen on, so that most screens are timed when they are first opened.
    scenes = sys.argv[1:] or sorted(SCENES, key=lambda scene: scene != "home")
    with TemporaryDirectory() as folder:
        sitting = _Sitting(Path(folder))
        for scene in scenes:
            sitting.show(scene)
            for number, (name, point) in enumerate(list(_untapped(sitting.ui, tapped))):
                if number:
                    sitting.show(scene)
                print(json.dumps({"scene": scene, "control": name, **sitting.tap(point)}))
        sitting.ui.close()


def _untapped(ui: Driver, tapped: dict[object, set[str]]) -> Iterator[tuple[str, Point]]:
    # What lies below a dialog has to be drawn too, and tells one question from another.
    layers = tuple(type(layer) for layer in ui.app.stack.layers[-1 if ui.front.opaque else -2 :])
    for control in ui.front.controls:
        for name, point in _targets(ui, control):
            names = tapped.setdefault((layers, name.split(" ")[0]), set())
            if name not in {*names, *_LEFT_OUT} and len(names) < _MOST_OF_A_KIND:
                names.add(name)
                yield name, point


def _targets(ui: Driver, control: Control) -> Iterator[tuple[str, Point]]:
    if isinstance(control, Choice):
        for value, cell in control.cells.items():
            if value != control.value:
                yield f"{control.name} {value}", cell.centre
    elif isinstance(control, Rows):
        yield control.name, control.row_rect(min(1, control.count - 1)).centre
    elif control.name == "board" and (state := ui.front.match.state).moves:
        yield "move", square(ui, state.moves[0].target, state.table.colours[state.moves_for])
    else:
        yield control.name, control.rect.centre


if __name__ == "__main__":
    main()
