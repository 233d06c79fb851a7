"""Sound and motion, as far as the user wants them. This is all that a board needs to be given."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from kivy.clock import Clock

from ui_kivy.toolkit.audio.speaker import Speaker
from ui_kivy.toolkit.audio.synth import Sound


class EffectSettings(Protocol):
    """The settings that effects follow. They are read at each use, so a change holds at once."""

    @property
    def volume(self) -> int:
        """From 0 to 100."""

    @property
    def reduced_motion(self) -> bool:
        """Whether to leave out flashes, shaking and confetti."""


class Effects:
    """Plays sounds at the user's volume, and says whether to keep animations calm."""

    def __init__(self, settings: EffectSettings) -> None:
        self._settings = settings
        self._speaker = Speaker()

    @property
    def reduced_motion(self) -> bool:
        """Whether to leave out flashes, shaking and confetti."""
        return self._settings.reduced_motion

    def prepare(self, sounds: Iterable[Sound]) -> None:
        """Synthesise sounds in the next frames, one in each, so that none holds up play later."""
        waiting = list(sounds)

        def prepare_next(_seconds: float) -> bool:
            if waiting:
                self._speaker.prepare(waiting.pop(0))
            return bool(waiting)

        Clock.schedule_interval(prepare_next, 0)

    def play(self, sound: Sound) -> None:
        """Start a sound, and return at once."""
        self._speaker.play(sound, self._settings.volume)


class _Muted(NamedTuple):
    volume: int = 0
    reduced_motion: bool = False


SILENT = Effects(_Muted())
"""For a board that is shown without the application: it moves, and makes no sound."""
