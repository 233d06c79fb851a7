"""The review of a MÄDN match: was it luck? Nothing here is loaded until someone asks."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from core.engine.match import Match
    from core.madn.state import State
    from ui_kivy.screens.screen import Screen
    from ui_kivy.toolkit.stack import Shell


def review_screen(shell: "Shell", match: "Match[State]", position: int) -> "Screen":
    """Return the review of a match, opened at a position."""
    from ui_kivy.madn.review.screen import ReviewScreen

    return ReviewScreen(shell, match, position)
