"""The one reach below Kivy for sound: a shorter buffer, so that a hop is heard as it lands."""

import ctypes
import sys
from functools import cache

# Kivy's own rate, format and channels: asked for the same again, SDL keeps the open device.
_RATE = 44100
_SIGNED_16_BIT = 0x8010 if sys.byteorder == "little" else 0x9010
_CHANNELS = 2
# 12 ms, where Kivy's buffer holds 93.
_FRAMES = 512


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
