"""What MÄDN sounds like."""

from ui_kivy.toolkit.audio.synth import Note, Sound, melody

DIE: Sound = tuple(
    note
    for start, hertz, loudness in (
        (0, 900, 0.4),
        (0.08, 1250, 0.3),
        (0.19, 780, 0.34),
        (0.3, 1050, 0.2),
    )
    for note in (
        Note(start, 0.035, 7000, "noise", loudness * 0.6),
        Note(start, 0.05, hertz, "sine", loudness, glide=0.7),
    )
)
HOP: Sound = (Note(0, 0.07, 520, "sine", 0.45, glide=0.55), Note(0, 0.015, 5000, "noise", 0.15))
CAPTURE: Sound = (
    Note(0, 0.12, 2500, "noise", 0.4, glide=0.3),
    Note(0.02, 0.5, 880, "bell", 0.45, glide=0.2),
)
GOAL = melody(0.09, 659, 988)
NO_MOVE = melody(0.11, 294, 233, ring=0.18, loudness=0.2)
YOUR_TURN = melody(0, 880, ring=0.22, loudness=0.18)
