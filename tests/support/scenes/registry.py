"""The scenes by name, and leading the window to one."""

SCENES = {}


def scene(function):
    """Register a scene under its function's name."""
    SCENES[function.__name__] = function
    return function


def show(ui, name, size):
    """Lead to a scene, from wherever the window is."""
    ui.app.navigator.go_home()
    ui.app.stack.use_keyboard(False)
    ui.app.settings.table_mode = False
    ui.resize(*size)
    SCENES[name](ui)
