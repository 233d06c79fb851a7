"""A small synthesiser: notes in, a WAV file's bytes out."""

import wave
from collections.abc import Callable
from io import BytesIO
from math import tau

import numpy as np
from numpy.typing import NDArray

from core.support.chance import draw
from ui_kivy.toolkit.audio.synth import Note, Sound

RATE = 22050

_Samples = NDArray[np.float64]

_ATTACK_SECONDS = 0.003
_FADE = 4.5
_NOISE = np.array([draw(1, index, 2001) / 1000 - 1 for index in range(512)])

# Each timbre is a function of the number of cycles played so far.
_TIMBRES: dict[str, Callable[[_Samples], _Samples]] = {
    "sine": lambda cycles: np.sin(tau * cycles),
    "bell": lambda cycles: 0.75 * np.sin(tau * cycles) + 0.25 * np.sin(3 * tau * cycles),
    "square": lambda cycles: np.where(cycles % 1 < 0.5, 0.5, -0.5),
    "noise": lambda cycles: _NOISE[cycles.astype(int) % len(_NOISE)],
}


def render(sound: Sound) -> bytes:
    """Return a sound as a mono WAV file."""
    mixed = np.zeros(int(max(note.start + note.seconds for note in sound) * RATE) + 1)
    for note in sound:
        first, tone = int(note.start * RATE), _tone(note)
        mixed[first : first + len(tone)] += tone
    samples = (mixed.clip(-1, 1) * 32767).astype(np.int16)
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, samples.itemsize, RATE, 0, "NONE", ""))
        writer.writeframes(samples.tobytes())
    return file.getvalue()


def _tone(note: Note) -> _Samples:
    index = np.arange(int(note.seconds * RATE))
    progress = index / len(index)
    cycles = np.cumsum(note.hertz * note.glide**progress / RATE)
    attack = np.minimum(1.0, index / (_ATTACK_SECONDS * RATE))
    envelope = attack * np.exp(-_FADE * progress) * (1 - progress**4)
    return np.asarray(_TIMBRES[note.timbre](cycles) * envelope * note.loudness)
