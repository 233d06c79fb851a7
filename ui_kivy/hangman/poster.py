"""Hangman in a picture to send: the figure beside the player, the word and the letters tried."""

from core.hangman.duel import guesser_name, guesser_stand_in
from core.hangman.letters import ALPHABET, capital
from core.hangman.public_view import PublicView
from core.hangman.state import State
from core.support.language import _
from core.turns.match import TurnMatch
from ui_kivy.hangman.board.figure import Figure
from ui_kivy.hangman.board.keyboard import draw_key
from ui_kivy.hangman.board.stand_ins import pictured
from ui_kivy.hangman.board.word import draw_word
from ui_kivy.people.name_card import draw_name_card
from ui_kivy.registry.poster import Credits, Poster
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.element import Drawing

_FIGURE_WIDTH = 580


class HangmanPoster(Poster):
    """Draws only public views, and so cannot show the word early."""

    def __init__(self, rect: Rect, match: TurnMatch[State], position: int, about: Credits) -> None:
        super().__init__(rect)
        self._match = match
        self._person = pictured(
            about.roster.person(match.state.name), guesser_stand_in(match.state)
        )
        self._view = PublicView.of(match.state_at(position))
        figure, side = rect.cut_left(_FIGURE_WIDTH, theme.MARGIN)
        self._figure = Figure(figure, self._view)
        self._side = Drawing(side, self._draw_side)

    def draw(self) -> None:
        """Draw the figure and what stands beside it."""
        for part in (self._figure, self._side):
            self.canvas.add(part.canvas)
            part.redraw()

    def show(self, position: int, seconds: float) -> None:
        """Show the guesses up to a position, and begin a stroke for a miss."""
        self._view = PublicView.of(self._match.state_at(position))
        self._figure.show(self._view, animated=seconds > 0)
        self._figure.stop()
        self._side.redraw()

    def pass_time(self, seconds: float) -> bool:
        """Let the stroke grow."""
        return self._figure.pass_time(seconds)

    def conclude(self, position: int) -> None:
        """Show the word, if the match is over there."""
        self.show(position, 0)

    def _draw_side(self, rect: Rect) -> None:
        view, name = self._view, guesser_name(self._match.state, self._person.name)
        card, rest = rect.cut_top(120, theme.PADDING)
        keys, word = rest.cut_bottom(176, theme.PADDING)
        draw_name_card(card, self._person, name)
        draw_word(word, view, _("Found it!") if view.won else _("Not found. The word was:"))
        for letter, cell in zip(ALPHABET, keys.grid(10, 3, 8), strict=True):
            draw_key(cell, capital(letter), view.tried.get(letter))
