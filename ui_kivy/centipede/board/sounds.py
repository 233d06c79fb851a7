"""What Centipede sounds like: one sound for each kind of cue."""

from ui_kivy.toolkit.audio.synth import Note, Sound, melody


def _crunch(seconds: float, hertz: float, loudness: float) -> Sound:
    return (
        Note(0, seconds, 6000, "noise", loudness, glide=0.25),
        Note(0, seconds, hertz, "square", loudness * 0.7, glide=0.35),
    )


def _warble(low: float, high: float) -> Sound:
    return tuple(Note(0.05 * n, 0.06, (low, high)[n % 2], "square", 0.12) for n in range(6))


COUNT = melody(0, 660, ring=0.12)
GO = melody(0, 1320, ring=0.2)

CUE_SOUNDS: dict[str, Sound] = {
    "shot": (Note(0, 0.09, 1500, "square", 0.14, glide=0.3),),
    "chip": (Note(0, 0.035, 300, "sine", 0.3, glide=0.6),),
    "mushroom": (Note(0, 0.07, 420, "sine", 0.35, glide=0.4), Note(0, 0.04, 3000, "noise", 0.12)),
    "repair": melody(0, 1175, ring=0.06, loudness=0.2),
    "body": _crunch(0.13, 330, 0.4),
    "head": _crunch(0.2, 520, 0.5),
    "flea wounded": (Note(0, 0.09, 700, "square", 0.3, glide=2),),
    "flea": (*_crunch(0.2, 600, 0.45), *melody(0.06, 880, 1175, ring=0.12, loudness=0.2)),
    "spider": (*_crunch(0.3, 260, 0.5), *melody(0.06, 784, 988, 1319, ring=0.14, loudness=0.2)),
    "scorpion": (
        *_crunch(0.3, 200, 0.5),
        *melody(0.06, 784, 988, 1319, 1568, ring=0.14, loudness=0.2),
    ),
    "spider enters": _warble(233, 311),
    "scorpion enters": _warble(622, 466),
    "flea enters": (Note(0, 0.7, 1800, "sine", 0.25, glide=0.3),),
    "life": melody(0.07, 784, 1047, 1319, 1568, 2093, ring=0.2),
    "level": melody(0.09, 523, 659, 784, 1047, ring=0.3),
    "death": (
        Note(0, 0.8, 4000, "noise", 0.65, glide=0.08),
        Note(0, 0.6, 160, "square", 0.4, glide=0.25),
    ),
    "over": tuple(
        Note(0.6 + 0.22 * n, 0.45, hertz, "bell", 0.4)
        for n, hertz in enumerate((392, 330, 262, 196))
    ),
}
