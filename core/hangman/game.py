"""Hangman, put together from its parts."""

from core.hangman.rules import HangmanRules
from core.hangman.scoring import SCORING
from core.hangman.views import labels, preview, view
from core.hangman.wording import WORDING
from core.turns.game import TurnGame

HANGMAN = TurnGame(
    name="hangman",
    title="Hangman",
    rules=HangmanRules(),
    scoring=SCORING,
    wording=WORDING,
    view=view,
    preview=preview,
    labels=labels,
)
