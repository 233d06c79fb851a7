"""The one reach below Kivy for sound: a shorter buffer, so that a hop is heard as it lands."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

# Kivy's own rate, format and channels: asked for the same again, SDL keeps the open device.
_RATE = 44100
_SIGNED_16_BIT = 0x8010 if sys.byteorder == "little" else 0x9010
_CHANNELS = 2
# 12 ms, where Kivy's buffer holds 93.
_FRAMES = 512
_STDERR = 2


@cache
def open_mixer() -> bool:
    """Open the audio device before Kivy does. If that fails, Kivy's own attempt still follows."""
    try:
        from kivy.core.audio import audio_sdl2

        # Symbols are also looked up in the libraries that this module is linked with.
        library = ctypes.CDLL(audio_sdl2.__file__)
        return bool(library.Mix_OpenAudio(_RATE, _SIGNED_16_BIT, _CHANNELS, _FRAMES) == 0)
    except (ImportError, OSError, AttributeError):
        return False


@contextmanager
def quiet_drivers() -> Iterator[None]:
    """Drop what C libraries print meanwhile: ALSA writes a screenful if there is no sound card."""
    terminal = os.dup(_STDERR)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123 - a device, not a path
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(terminal)
