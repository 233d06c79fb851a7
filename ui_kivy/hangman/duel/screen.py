"""The screen between a duel's words and at its end: the score, and who sets the next word."""

from functools import partial

from core.hangman.clues import CLUE_LIMIT
from core.hangman.duel import Standing
from core.hangman.letters import MOST_LETTERS
from core.hangman.options import typed_word
from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.board import sounds
from ui_kivy.hangman.duel.hand_over import HandOver
from ui_kivy.hangman.duel.scoreboard import draw_scoreboard, sides_of
from ui_kivy.hangman.setup.preferences import GAME, Preferences
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.confetti import Confetti
from ui_kivy.toolkit.widgets.element import Drawing, Label
from ui_kivy.toolkit.widgets.text_entry import TextEntry


class DuelScreen(Screen):
    """Shows how a duel stands, and has the next word and its clue typed.

    Attributes:
        standing: The duel before its next word.
    """

    game = GAME

    def __init__(self, app: AppContext, standing: Standing) -> None:
        super().__init__(app, focus="next")
        self.standing = standing
        self._celebrates = standing.over

    @property
    def announcement(self) -> tuple[str, str]:
        """Whose turn it is or who has won, and a line below that."""
        standing, names = self.standing, [side.name for side in self._sides]
        if not standing.over:
            return (
                _("{name} sets the word", name=names[standing.setter]),
                _("{name}, look away!", name=names[standing.guesser]),
            )
        if standing.leader is None:
            return _("It is a draw!"), _("You have found as many words as each other.")
        return _("{name} wins!", name=names[standing.leader]), _("Each word found was a point.")

    def build(self, area: Rect) -> None:
        """Add the score, the announcement and the buttons."""
        app, standing = self.app, self.standing
        self._sides = sides_of(app, standing)
        count = _(
            "Word {number} of {count}", number=len(standing.found) + 1, count=2 * standing.rounds
        )
        title = " · ".join((_("Duel"), _("Result") if standing.over else count))
        body = self.add_header(area, title, [self.help_action()]).centred(860, 540)
        buttons, body = body.cut_bottom(60, theme.PADDING)
        words, board = body.cut_bottom(80, theme.PADDING)
        self.add(Drawing(board, partial(draw_scoreboard, self._sides, standing)))
        headline, line = self.announcement
        above, below = words.cut_top(46)
        self.add(Label(above, headline, theme.HEADLINE, "centre"))
        self.add(Label(below, line, theme.HEADING.coloured(theme.ACCENT), "centre"))
        if standing.over:
            onward = Action("next", _("Rematch"), self._rematch, "primary")
        else:
            onward = Action("next", _("Type the word"), self._ask_word, "primary")
        self.add_buttons(buttons, [Action("home", _("Home screen"), app.navigator.go_home), onward])

    def came_to_front(self) -> None:
        """Celebrate the end, once."""
        if self._celebrates:
            self._celebrates = False
            self.app.effects.play(sounds.WON)
            if not self.app.effects.reduced_motion:
                self.add(Confetti(self.app.stack.viewport.area))

    def typed(self, characters: str) -> None:
        """Take typing as the beginning of the word."""
        if characters.isalpha() and not self.standing.over:
            self._ask_word().typed(characters)

    def _rematch(self) -> None:
        self.standing = self.standing.rematch()
        self.rebuild()

    def _ask_word(self) -> TextEntry:
        title = _("Your word for {name}", name=self._sides[self.standing.guesser].name)
        entry = TextEntry(self.app, title, "", 2 * MOST_LETTERS, self._ask_clue, masked=True)
        self.app.stack.open(entry)
        return entry

    def _ask_clue(self, word: str) -> None:
        start = partial(self._start, typed_word(word))
        self.app.stack.open(TextEntry(self.app, _("A clue, if you like"), "", CLUE_LIMIT, start))

    def _start(self, word: str, clue: str) -> None:
        app, guesser = self.app, self._sides[self.standing.guesser]
        aids = Preferences.of(app).aids_of(guesser.person.name).options()
        # Hints would spell out any word, and so make every point a gift.
        options = {
            **aids,
            "hints": False,
            **self.standing.options(),
            "word": word,
            "clue": clue or None,
        }
        app.navigator.play(app.store.new(GAME, options))
        app.stack.open(HandOver(app, guesser))
