"""Lets the autopilot play a crowded level in the window, and prints each frame's times as JSON.

Own work is all that the play screen does for a frame: input, the autopilot, the rules, handing
events to the writer, sound, and the meshes. The rest of a frame is Kivy and OpenGL.

Given a data folder, the window also serves its shared matches, and first prints the base URL.
"""

import json
import os
import sys
from contextlib import closing, nullcontext
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

from benchmarks.harness.hour import MINUTE, new_run
from eventstore.store import EventStore
from ui_kivy.app.launch import open_window

_MINUTES_BEFORE = 3
_FRAMES = MINUTE // 2


def main() -> None:
    """Play, and print the report."""
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    serving = len(sys.argv) > 1
    with nullcontext(sys.argv[1]) if serving else TemporaryDirectory() as folder:
        with closing(EventStore(Path(folder))) as store:
            run = new_run(store)
            while run.length < _MINUTES_BEFORE * MINUTE:
                run.do(run.suggest("autopilot"))
                run.advance(2)
            run.flush()
        print(json.dumps(_play_in_window(Path(folder), run.id, serving)))


def _play_in_window(folder: Path, match_id: str, serving: bool) -> dict[str, object]:
    open_window()
    from kivy.clock import Clock
    from kivy.graphics.opengl import GL_RENDERER, glGetString

    from ui_kivy.app.application import SpielkisteApp
    from ui_kivy.app.warm_up import warm_up
    from ui_kivy.centipede.play.input import PlayerInput
    from ui_kivy.centipede.play.screen import PlayScreen

    app = SpielkisteApp(folder, when_launched=warm_up)
    run = app.context.store.load(match_id)
    if serving:
        from ui_web.background import BackgroundService

        port = BackgroundService(app.context.store, folder).start("127.0.0.1", 0)
        print(f"http://127.0.0.1:{port}", flush=True)
    untimed = PlayScreen._frame  # noqa: SLF001 - the frame is what is measured
    starts, own, sprites = [], [], []

    def _frame(screen: PlayScreen, seconds: float) -> None:
        start = perf_counter()
        untimed(screen, seconds)
        if screen.countdown <= 0:
            own.append(1000 * (perf_counter() - start))
            starts.append(start)
            sprites.append(screen.view.sprite_count)
        if len(own) == _FRAMES:
            app.stop()

    renderer = glGetString(GL_RENDERER).decode()
    with (
        patch.object(PlayScreen, "_frame", _frame),
        patch.object(PlayerInput, "command", lambda _input: run.suggest("autopilot")),
    ):
        Clock.schedule_once(lambda _seconds: app.context.navigator.play(run), 1)
        app.run()
    frames = [1000 * (later - earlier) for earlier, later in pairwise(starts)]
    return {"renderer": renderer, "frames": frames, "own": own, "sprites": sprites}


if __name__ == "__main__":
    main()
