"""Opens the window. All that has to happen before Kivy is first imported happens here."""

import gc
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from core.support.errors import Error
from core.support.language import _
from eventstore.userdata.settings import load_settings
from ui_kivy.app import opengl
from ui_kivy.app.errors import ShownError
from ui_kivy.app.icon import ICON
from ui_kivy.app.intent import Intent
from ui_kivy.context.service import ServiceFactory
from ui_kivy.toolkit import sdl

DEFAULT_SIZE = (1280, 800)
MINIMUM_SIDE = 480
NO_STYLE = Path(__file__).with_name("no_style")
_TIMED_FRAMES = 60.0
_WINDOWS_TITLE_BAR = 32


class NoDisplayError(Error):
    """The window cannot be opened."""


def run_window(
    folder: Path, intent: Intent | None = None, *, new_service: ServiceFactory | None = None
) -> None:
    """Show the window, in the current language, until it is closed.

    Args:
        folder: The data folder.
        intent: What to show first.
        new_service: Makes the game service, once a guest is invited.

    Raises:
        Error: There is no display, or the data folder could not be opened.
    """
    # A launch leaves hardly any garbage, but looking for it would take a tenth of the time.
    gc.disable()
    open_window(load_settings(folder).window_size or DEFAULT_SIZE)
    from ui_kivy.app.application import SpielkisteApp
    from ui_kivy.app.dozing import Dozing
    from ui_kivy.app.warm_up import warm_up

    application = SpielkisteApp(folder, intent, new_service, when_launched=warm_up)
    try:
        with Dozing(application.context.stack):
            application.run()
    finally:
        # After Ctrl+C Kivy skips ``on_stop``.
        application.end_background_work()
    if application.failure is not None:
        raise ShownError(str(application.failure)) from application.failure


def open_unseen_window() -> None:
    """Get OpenGL for drawing pictures, with or without a display, or raise NoDisplayError."""
    # SDL's off-screen driver needs EGL, which only Linux is likely to have. Wherever there is a
    # desktop, a hidden window does the same.
    if sys.platform == "linux":
        os.environ["SDL_VIDEODRIVER"] = "x11,offscreen"
    else:
        os.environ.pop("SDL_VIDEODRIVER", None)
    try:
        open_window((MINIMUM_SIDE, MINIMUM_SIDE), hidden=True)
    except NoDisplayError:
        cause = _("Pictures are drawn with OpenGL 2, which is missing here.")
        advice = f" {opengl.remedy()}" if sys.platform == "linux" else ""
        raise NoDisplayError(cause + advice) from None


def open_window(size: Sequence[int] = DEFAULT_SIZE, hidden: bool = False) -> None:
    """Configure Kivy and create its window, or raise NoDisplayError."""
    _prepare_environment()
    from kivy.config import Config

    for section, key, value in (
        ("graphics", "width", size[0]),
        ("graphics", "height", size[1]),
        ("graphics", "window_state", "hidden" if hidden else "visible"),
        ("graphics", "minimum_width", MINIMUM_SIDE),
        ("graphics", "minimum_height", MINIMUM_SIDE),
        # Shapes are smoothed by their own geometry; multisampling costs 15 ms a frame in software.
        ("graphics", "multisamples", 0),
        ("graphics", "vsync", 1),
        ("kivy", "exit_on_escape", 0),
        ("kivy", "window_icon", ICON),
        ("input", "mouse", "mouse,disable_multitouch,disable_hover"),
    ):
        Config.set(section, key, value)
    # This provider doubles taps and takes touchpads for screens; without it a finger is a pointer.
    Config.remove_option("input", "%(name)s")

    _leave_out_stock_look()
    from kivy.clock import Clock

    Clock.clock_resolution = 0.0005
    # Without this hook Kivy would draw on regardless, or on Windows exit with words of its own.
    vars(sys)["_kivy_opengl_required_func"] = _refuse_old_opengl
    from kivy.core.window import Window

    if Window is None:
        raise NoDisplayError(opengl.why_no_window())

    _fit_on_screen(Window)
    Clock._max_fps = frame_limit(sdl.synced_refresh_rate())  # noqa: SLF001 - read from Config too early


def frame_limit(refresh_rate: int | None) -> float:
    """Return the most frames a second, given the rate of a screen that paces them, if one does."""
    # A little above that rate: a timer that ran at the very same would now and then miss a refresh.
    return _TIMED_FRAMES if refresh_rate is None else 1.05 * refresh_rate


def _leave_out_stock_look() -> None:
    """Import Kivy's language without its style.

    That attaches itself by class name, so it would land on our Label and Button too. And reading
    it, only to unload it, takes a tenth of the launch.
    """
    import kivy
    import kivy.resources  # It must see the real folder, which has the fonts.

    real, kivy.kivy_data_dir = kivy.kivy_data_dir, str(NO_STYLE)
    try:
        import kivy.lang
    finally:
        kivy.kivy_data_dir = real


def _refuse_old_opengl(*_found: object) -> None:
    raise NoDisplayError(opengl.why_no_window())


def _fit_on_screen(window: Any) -> None:  # noqa: ANN401 - Kivy has no types
    """Shrink a window that is larger than the screen, such as a small touchscreen."""
    screen = sdl.usable_screen()
    if screen is None:
        return
    left, top, width, height = screen
    # SDL places the inside of a window, and Windows would leave its title bar above the screen.
    bar = _WINDOWS_TITLE_BAR if sys.platform == "win32" else 0
    fitted = min(window.system_size[0], width), min(window.system_size[1], height - bar)
    if fitted != tuple(window.system_size):
        window.size = fitted
        # On Windows SDL reports no resize of its own making, and Kivy would draw for the old size.
        window.create_window()
        window.left = left + (width - fitted[0]) // 2
        window.top = top + bar + (height - bar - fitted[1]) // 2


def _prepare_environment() -> None:
    os.environ.update(
        KIVY_NO_ARGS="1",
        KIVY_NO_CONFIG="1",
        KIVY_NO_FILELOG="1",
        KIVY_LOG_MODE="PYTHON",
        KIVY_WINDOW="sdl2",
        KIVY_TEXT="sdl2",
        KIVY_AUDIO="sdl2",
        KIVY_IMAGE="sdl2",
        KIVY_CLIPBOARD="sdl2",
        # Or pydantic would search every installed package for one.
        PYDANTIC_DISABLE_PLUGINS="1",
        # Without this, Windows hides an input method's list of candidates.
        SDL_IME_SHOW_UI="1",
        # By this name a desktop connects the window with its menu entry.
        SDL_VIDEO_X11_WMCLASS="spielkiste",
    )
    if sys.platform == "linux":
        # Left to itself, SDL falls back to a driver that runs invisibly, for ever.
        drivers = os.environ.get("SDL_VIDEODRIVER") or "x11"
        # Kivy's own SDL is built without Wayland, which some desktops ask of every program.
        os.environ["SDL_VIDEODRIVER"] = "wayland,x11" if drivers.lower() == "wayland" else drivers
    # With no handler at all, Python would print Kivy's warnings on the terminal.
    logging.getLogger("kivy").addHandler(logging.NullHandler())
