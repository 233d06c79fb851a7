"""Loads the review only when someone asks for it, so that starting to play never waits for it."""

from core.madn.state import State
from core.turns.match import TurnMatch
from ui_kivy.context.app_context import AppContext
from ui_kivy.screens.screen import Screen


def review_screen(app: AppContext, match: TurnMatch[State], position: int) -> Screen:
    """Return the review of a match, opened at a position."""
    from ui_kivy.madn.review.screen import ReviewScreen

    return ReviewScreen(app, match, position)
