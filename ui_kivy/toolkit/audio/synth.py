"""What a sound is made of: a few notes, which ``waves`` turns into samples."""

from typing import Literal, NamedTuple


class Note(NamedTuple):
    """A tone that is struck and fades; ``glide`` multiplies its pitch by the end."""

    start: float
    seconds: float
    hertz: float
    timbre: Literal["sine", "bell", "square", "noise"] = "sine"
    loudness: float = 0.5
    glide: float = 1.0


Sound = tuple[Note, ...]


def melody(step: float, *pitches: float, ring: float = 0.3, loudness: float = 0.35) -> Sound:
    """Return bell notes, one every ``step`` seconds."""
    return tuple(
        Note(index * step, ring, hertz, "bell", loudness) for index, hertz in enumerate(pitches)
    )


FANFARE: Sound = (
    *melody(0.13, 523, 659, 784, 1047, 784),
    *(Note(0.68, 1.0, hertz, "bell", 0.22) for hertz in (523, 659, 784, 1047)),
)
