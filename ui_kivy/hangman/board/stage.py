"""The figure above the word, as the replay viewer shows a match."""

from collections.abc import Sequence

from core.hangman.public_view import PublicView
from core.hangman.state import State
from ui_kivy.hangman.board import sounds
from ui_kivy.hangman.board.figure import Figure
from ui_kivy.hangman.board.word import draw_word
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.effects import SILENT, Effects
from ui_kivy.toolkit.widgets.stage import Stage

_SHORTEST_ANIMATED_STEP = 0.25


class ReplayStage(Stage):
    """Draws only a state's public view, and so cannot show the word early."""

    def __init__(self, rect: Rect, state: State, effects: Effects = SILENT) -> None:
        super().__init__(rect)
        self.view = PublicView.of(state)
        self._effects = effects
        figure, self._word = rect.cut_top(
            rect.height * (0.42 if self.view.clue else 0.5), theme.GAP
        )
        self._figure = Figure(figure, self.view)
        self._figure.redraw()

    def show(self, state: State, seconds: float = 0, cues: Sequence[object] = ()) -> None:
        """Show a state; a step that is slow enough is animated and heard."""
        before, self.view = self.view, PublicView.of(state)
        audible = seconds >= _SHORTEST_ANIMATED_STEP
        self._figure.show(self.view, audible and not self._effects.reduced_motion)
        self.redraw()
        if audible:
            self._effects.play(sounds.of_guess(before, self.view))

    def draw(self) -> None:
        """Draw the figure and the word."""
        self.canvas.add(self._figure.canvas)
        draw_word(self._word, self.view)

    def stop(self) -> None:
        """Stop the figure's animation."""
        self._figure.stop()
