"""Hangman on the home screen."""

from core.support.language import _
from ui_kivy.hangman.board.figure import draw_figure
from ui_kivy.registry.games import Cover

COVER = Cover("Hangman", lambda: _("Six misses, and it is over"), lambda rect: draw_figure(rect, 4))
