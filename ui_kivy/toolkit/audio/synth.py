"""A small synthesiser: notes in, a WAV file's bytes out."""

import wave
from array import array
from collections.abc import Callable
from io import BytesIO
from math import exp, sin, tau
from typing import Literal, NamedTuple

from core.support.chance import draw

RATE = 22050

_ATTACK_SECONDS = 0.003
_FADE = 4.5
_NOISE = [draw(1, index, 2001) / 1000 - 1 for index in range(512)]

# Each timbre is a function of the number of cycles played so far.
_TIMBRES: dict[str, Callable[[float], float]] = {
    "sine": lambda cycles: sin(tau * cycles),
    "bell": lambda cycles: 0.75 * sin(tau * cycles) + 0.25 * sin(3 * tau * cycles),
    "square": lambda cycles: 0.5 if cycles % 1 < 0.5 else -0.5,
    "noise": lambda cycles: _NOISE[int(cycles) % len(_NOISE)],
}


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


def render(sound: Sound) -> bytes:
    """Return a sound as a mono WAV file."""
    mixed = [0.0] * (int(max(note.start + note.seconds for note in sound) * RATE) + 1)
    for note in sound:
        timbre = _TIMBRES[note.timbre]
        first, count = int(note.start * RATE), int(note.seconds * RATE)
        cycles = 0.0
        for index in range(count):
            progress = index / count
            cycles += note.hertz * note.glide**progress / RATE
            attack = min(1.0, index / (_ATTACK_SECONDS * RATE))
            envelope = attack * exp(-_FADE * progress) * (1 - progress**4)
            mixed[first + index] += timbre(cycles) * envelope * note.loudness
    samples = array("h", (int(max(-1.0, min(1.0, sample)) * 32767) for sample in mixed))
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, samples.itemsize, RATE, 0, "NONE", ""))
        writer.writeframes(samples.tobytes())
    return file.getvalue()
