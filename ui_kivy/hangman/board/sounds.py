"""What Hangman sounds like."""

from core.hangman.public_view import PublicView
from ui_kivy.toolkit.audio.synth import FANFARE, Note, Sound, melody

HIT = melody(0.07, 784, 1175, ring=0.18)
MISS: Sound = (
    Note(0, 0.3, 2200, "noise", 0.2, glide=1.6),
    Note(0, 0.22, 196, "bell", 0.35, glide=0.8),
)
WON = FANFARE
LOST = melody(0.26, 392, 370, 349, 262, ring=0.55)


def of_guess(before: PublicView, after: PublicView) -> Sound:
    """Return the sound of the guess that led from one view to the next."""
    if after.word is not None:
        return WON if after.won else LOST
    return MISS if after.wrong > before.wrong else HIT
