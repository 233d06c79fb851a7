"""The list of matches: finding one, and what can be done with it."""

from ui_kivy.screens.matches.screen import MatchesScreen

__all__ = ["MatchesScreen"]
