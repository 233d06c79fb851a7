"""A match as part of a duel or of practice: what it is called then, and what follows it."""

from core.hangman.duel import Standing
from core.hangman.state import State
from core.support.language import _
from core.turns.match import TurnMatch
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.duel.scoreboard import sides_of, with_present_names
from ui_kivy.hangman.duel.screen import DuelScreen
from ui_kivy.hangman.knowledge.practising import next_missed_word, progress
from ui_kivy.screens.origin import match_heading


def heading(app: AppContext, match: TurnMatch[State]) -> str:
    """Return a duel's score, how far practice has come, or else the match's heading."""
    if standing := Standing.of(match.state):
        return with_present_names(app, standing).score_line()
    if not match.state.chosen.practice or match.state.chosen.forked_from:
        return match_heading(match)
    known, size = progress(app, match.state)
    return _("Practice · {known} of {size} known", known=known, size=size)


def next_label(app: AppContext, state: State) -> str:
    """Return the label of the button that leads on from a finished match."""
    standing = Standing.of(state)
    if standing is None:
        return _("Next word")
    if standing.over:
        return _("See who has won")
    return _("{name} sets the word", name=sides_of(app, standing)[standing.setter].name)


def lead_on(app: AppContext, match: TurnMatch[State]) -> bool:
    """Go on with a duel or with the missed words, and return whether the match is part of one."""
    if standing := Standing.of(match.state):
        app.stack.open(DuelScreen(app, standing))
    elif match.state.chosen.practice == "missed":
        next_missed_word(app, match.game.rules.options(match.state))
    else:
        return False
    return True
