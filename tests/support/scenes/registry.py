"""The scenes by name, and leading the window to one."""

from contextlib import suppress

from core.support.errors import Refused

SCENES = {}
PASSING = []
"""The ids of matches that only the present scene shows; others count their way down the list."""


def scene(function):
    """Register a scene under its function's name."""
    SCENES[function.__name__] = function
    return function


def show(ui, name, size):
    """Lead to a scene, from wherever the window is."""
    ui.app.navigator.go_home()
    if ui.app.hosting.shared:
        ui.app.hosting.close()
        ui.wait()
    while PASSING:
        with suppress(Refused):
            ui.app.store.delete(PASSING.pop())
    ui.app.stack.use_keyboard(False)
    ui.app.settings.table_mode = False
    ui.app.settings.names = []
    ui.resize(*size)
    SCENES[name](ui)
