"""Plays sounds. Without an audio device it is silent."""

from collections import deque
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ui_kivy.toolkit.audio.synth import Sound
from ui_kivy.toolkit.sdl import open_mixer, quiet_drivers

# Playing a sound again restarts it, so overlapping needs copies.
_COPIES = 3
# The mixer has 128 levels, and rounds down: below this, steps would be silent or sound the same.
_FAINTEST = 0.03


class Speaker:
    """Synthesises each sound when it is first needed, and keeps it for the next time."""

    def __init__(self) -> None:
        self._voices: dict[Sound, deque[Any]] = {}

    def prepare(self, sound: Sound) -> None:
        """Synthesise a sound now, unless that has been done."""
        if sound not in self._voices:
            self._voices[sound] = deque(_load(sound))

    def play(self, sound: Sound, volume: int) -> None:
        """Start a sound at a volume from 0 to 100, and return at once."""
        if not volume:
            return
        self.prepare(sound)
        if voices := self._voices[sound]:
            voices.rotate()
            voices[0].volume = amplitude(volume)
            voices[0].play()


def amplitude(volume: int) -> float:
    """Return the share of the full amplitude for a volume from 1 to 100."""
    # Loudness is heard roughly as the square root of the amplitude.
    return _FAINTEST + (1 - _FAINTEST) * (volume / 100) ** 2


def _load(sound: Sound) -> list[Any]:
    # Late, because the first frame needs neither Kivy's audio nor NumPy.
    from kivy.core.audio import SoundLoader

    from ui_kivy.toolkit.audio.waves import render

    try:
        # Kivy loads sounds from files only, but it reads them whole.
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder, quiet_drivers():
            open_mixer()
            path = Path(folder) / "sound.wav"
            path.write_bytes(render(sound))
            copies = [SoundLoader.load(str(path)) for _ in range(_COPIES)]
    except OSError:
        return []
    return [copy for copy in copies if copy is not None and copy.length > 0]
