"""Calls SDL directly for what Kivy does not offer. If that fails, Kivy's defaults remain."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from math import ceil

# Kivy's own rate, format and channels: asked for the same again, SDL keeps the open device.
_RATE = 44100
_SIGNED_16_BIT = 0x8010 if sys.byteorder == "little" else 0x9010
_CHANNELS = 2
# 12 ms, where Kivy's buffer holds 93.
_FRAMES = 512
# If a surround device could change the channels, Kivy would close it and open it again.
_ONLY_RATE_MAY_CHANGE = 1
_VOICES = 24
_STDERR = 2
# Drivers that do not know the rate say 0 or 1.
_SLOWEST_SCREEN = 24
_DRIVERS_THAT_SLEEP = (b"x11", b"wayland", b"windows", b"cocoa")
_USER_EVENT = 0x8000
_EVENT_WORDS = 14


class _DisplayMode(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int) for name in ("format", "width", "height", "refresh_rate")),
        ("driver_data", ctypes.c_void_p),
    )


@cache
def library(kivy_module: str, windows_name: str) -> ctypes.CDLL | None:
    """Return the SDL library that one of Kivy's compiled modules uses, if it can be reached."""
    try:
        path = import_module(kivy_module).__file__
        # Elsewhere, symbols are also looked up in the libraries that a module is linked with.
        return ctypes.CDLL(windows_name if sys.platform == "win32" else path)
    except (ImportError, OSError):
        return None


def core() -> ctypes.CDLL | None:
    """Return SDL's main library, if it can be reached."""
    return library("kivy.core.window._window_sdl2", "SDL2.dll")


@cache
def open_mixer() -> bool:
    """Open the audio device before Kivy does, with a short buffer and enough voices."""
    mixer = library("kivy.core.audio.audio_sdl2", "SDL2_mixer.dll")
    if mixer is None or not hasattr(mixer, "Mix_OpenAudioDevice"):
        return False
    if mixer.Mix_OpenAudioDevice(
        _RATE, _SIGNED_16_BIT, _CHANNELS, _FRAMES, None, _ONLY_RATE_MAY_CHANGE
    ):
        return False
    mixer.Mix_AllocateChannels(_VOICES)
    return True


def usable_screen() -> tuple[int, int, int, int] | None:
    """Return left, top, width and height of the first screen without its bars, if it is real."""
    sdl = core()
    if sdl is None or not hasattr(sdl, "SDL_GetDisplayUsableBounds"):
        return None
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    bounds = (ctypes.c_int * 4)()
    if sdl.SDL_GetCurrentVideoDriver() == b"offscreen" or sdl.SDL_GetDisplayUsableBounds(0, bounds):
        return None
    return bounds[0], bounds[1], bounds[2], bounds[3]


def synced_refresh_rate() -> int | None:
    """Return the first screen's refreshes a second, if that is known and frames wait for them."""
    sdl = core()
    if sdl is None or not hasattr(sdl, "SDL_GL_GetSwapInterval"):
        return None
    mode = _DisplayMode()
    if not sdl.SDL_GL_GetSwapInterval() or sdl.SDL_GetCurrentDisplayMode(0, ctypes.byref(mode)):
        return None
    return int(mode.refresh_rate) if mode.refresh_rate >= _SLOWEST_SCREEN else None


def wait_for_event(seconds: float) -> bool:
    """Sleep until there is an event to read, or for so long; return False if SDL cannot."""
    sdl = core()
    if sdl is None or not hasattr(sdl, "SDL_WaitEventTimeout"):
        return False
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    # Otherwise SDL only pretends to sleep, and looks a thousand times a second.
    if sdl.SDL_GetCurrentVideoDriver() not in _DRIVERS_THAT_SLEEP or sdl.SDL_NumJoysticks() > 0:
        return False
    sdl.SDL_WaitEventTimeout(None, ceil(1000 * seconds))
    return True


def post_empty_event() -> None:
    """End ``wait_for_event``, from any thread."""
    sdl = core()
    if sdl is not None and hasattr(sdl, "SDL_PushEvent"):
        sdl.SDL_PushEvent((ctypes.c_uint32 * _EVENT_WORDS)(_USER_EVENT))


def open_new_gamepads() -> None:
    """Open the gamepads that were plugged in after the start, which Kivy never does."""
    sdl = core()
    if sdl is not None and hasattr(sdl, "SDL_JoystickFromInstanceID"):
        for index in range(sdl.SDL_NumJoysticks()):
            if not sdl.SDL_JoystickFromInstanceID(sdl.SDL_JoystickGetDeviceInstanceID(index)):
                sdl.SDL_JoystickOpen(index)


def gamepad_mapping(pad: int) -> str | None:
    """Return what SDL knows of the buttons of the gamepad with this id, if anything."""
    sdl = core()
    if sdl is None or not hasattr(sdl, "SDL_GameControllerMappingForDeviceIndex"):
        return None
    sdl.SDL_GameControllerMappingForDeviceIndex.restype = ctypes.c_void_p
    for index in range(sdl.SDL_NumJoysticks()):
        if sdl.SDL_JoystickGetDeviceInstanceID(index) == pad and (
            address := sdl.SDL_GameControllerMappingForDeviceIndex(index)
        ):
            mapping = ctypes.string_at(address)
            sdl.SDL_free(ctypes.c_void_p(address))
            return mapping.decode(errors="replace")
    return None


def layout_has(character: str) -> bool:
    """Whether a key of the present keyboard layout gives this character by itself."""
    sdl = core()
    if sdl is None or not hasattr(sdl, "SDL_GetScancodeFromKey"):
        return True
    return bool(sdl.SDL_GetScancodeFromKey(ord(character)))


def place_input_method(left: int, top: int, width: int, height: int) -> None:
    """Tell an input method where text is typed, so that its candidates appear there."""
    sdl = core()
    if sdl is not None and hasattr(sdl, "SDL_SetTextInputRect"):
        sdl.SDL_SetTextInputRect((ctypes.c_int * 4)(left, top, width, height))


@contextmanager
def quiet_drivers() -> Iterator[None]:
    """Drop what C libraries print meanwhile: ALSA writes a screenful if there is no sound card."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    terminal = os.dup(_STDERR)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123 - a device, not a path
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(terminal)
