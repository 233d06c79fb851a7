"""The screen on which Hangman is played."""

from functools import partial

from kivy.clock import Clock

from core.hangman.duel import guesser_name, guesser_stand_in
from core.hangman.letters import ALPHABET
from core.hangman.presenter import Presenter
from core.hangman.public_view import PublicView
from core.hangman.state import State
from core.support.language import _
from core.turns.match import TurnMatch
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.guests.action import invite_action
from ui_kivy.guests.presence import Guests
from ui_kivy.hangman.board import sounds
from ui_kivy.hangman.board.figure import Figure
from ui_kivy.hangman.board.keyboard import LetterKey, draw_tried
from ui_kivy.hangman.board.stand_ins import pictured
from ui_kivy.hangman.board.word import draw_word
from ui_kivy.hangman.play import series
from ui_kivy.hangman.setup.own_lists import ask_secret_word, start_match
from ui_kivy.hangman.setup.preferences import GAME
from ui_kivy.people.known import known_people
from ui_kivy.people.name_card import draw_name_tag
from ui_kivy.pictures.on_demand import share_action
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, SignedButton
from ui_kivy.toolkit.widgets.confetti import Confetti
from ui_kivy.toolkit.widgets.control import Control
from ui_kivy.toolkit.widgets.dialog import Menu, Message
from ui_kivy.toolkit.widgets.element import Drawing

# The buttons appear where the keys were, so a double tap on the last letter must not reach them.
_RESULT_SECONDS = 0.6


class PlayScreen(Screen):
    """Shows a match and takes guesses. It implements ``core.hangman.presenter.Display``."""

    game = GAME

    def __init__(self, app: AppContext, match: TurnMatch[State]) -> None:
        super().__init__(app, focus="word")
        self.match = match
        self.view = PublicView.of(match.state)
        self._session = Session(match)
        self._presenter = Presenter(self._session, self)
        self._guests = Guests(app.hosting, self._session, self._follow_guests)
        self._offers_next = match.over

    def build(self, area: Rect) -> None:
        """Add the figure, the word, and the keys or what comes next."""
        menu = Action("menu", "", self.go_back, "quiet", "menu")
        title = series.heading(self.app, self.match)
        invite = invite_action(self.app, self._session, compact=not area.is_wide)
        body = self.add_header(area, title, [invite, self.help_action(), menu], saved=True)
        body = body.centred(1500, body.height)
        if area.is_wide:
            keys, body = body.cut_bottom(body.height * 0.35, theme.MARGIN)
            figure, word = body.cut_left(min(body.height, body.width * 0.4), theme.MARGIN)
            hint, letters = keys.cut_right(keys.width / 8, theme.GAP)
            cells = (letters if self.view.hints else keys).grid(10, 3, theme.GAP)
        else:
            keys, body = body.cut_bottom(body.height * 0.37, theme.PADDING)
            figure, word = body.cut_top(
                body.height * (0.46 if self.view.clue else 0.52), theme.PADDING
            )
            hint, letters = keys.cut_bottom(keys.rows(6, 10)[0].height, 10)
            cells = (letters if self.view.hints else keys).grid(6, 5, 10)
        tag, figure = figure.cut_top(40, 8)
        player = known_people(self.app).person(self.match.state.name)
        player = pictured(player, guesser_stand_in(self.match.state))
        called = guesser_name(self.match.state, player.name)
        self.add(Drawing(tag, partial(draw_name_tag, player, called=called)))
        self.figure = self.add(Figure(figure, self.view))
        # The focus starts here, where an Enter typed out of habit guesses nothing.
        self._word = self.add(_WordPanel(word, self))
        self._keys = []
        self._hint_button: SignedButton | None = None
        if self._offers_next:
            self._add_what_next(keys)
        else:
            self._keys = [
                self.add(LetterKey(cell, letter, self._guess))
                for cell, letter in zip(cells, ALPHABET, strict=True)
            ]
            if self.view.hints:
                reveal = Action("hint", _("Reveal"), self._hint, "primary", "bulb")
                self._hint_button = self.add(SignedButton(hint, reveal))
        self._show_view(animated=False)

    def show(self, view: PublicView) -> None:
        """Show how the match stands, with the sound of what has changed."""
        before, self.view = self.view, view
        if view == before:
            return
        self.app.toasts.clear()
        self._show_view(animated=not self.app.effects.reduced_motion)
        self.app.effects.play(sounds.of_guess(before, view))
        if view.word is not None:
            Clock.schedule_once(self._offer_next, _RESULT_SECONDS)

    def typed(self, characters: str) -> None:
        """Guess with the physical keyboard, or ask for a hint with a question mark."""
        if characters == "?" and self.view.hints:
            self._hint()
        elif characters.strip():
            self._guess(characters)

    def go_back(self) -> None:
        """Open the pause menu, or what remains of it once the match is over."""
        app = self.app
        give_up = Action("confirm", _("Give up"), self._presenter.give_up, "danger")
        question = Message(
            app, _("Give up?"), _("You see the word, and the match counts as lost."), give_up
        )
        actions = [
            Action("continue", _("Continue playing"), lambda: None, "primary"),
            Action("give up", _("Give up"), lambda: app.stack.open(question)),
            Action("lists", _("Name and word list"), self._set_up),
            Action("home", _("Home screen"), app.navigator.go_home),
        ]
        app.stack.open(Menu(app, _("Paused"), actions[2:] if self.match.over else actions))

    def closed(self) -> None:
        """Cancel the timer that would offer the next word, and leave the match to its guests."""
        Clock.unschedule(self._offer_next)
        self._guests.close()

    def _follow_guests(self) -> None:
        if self._guests.unseen_changes():
            self.match.catch_up()
            self._presenter.refresh()

    def _set_up(self) -> None:
        self.app.hosting.await_successor(self.match)
        self.app.navigator.set_up(GAME, {})

    def _guess(self, entered: str) -> None:
        self._follow_guests()
        # The keys stay for a moment after the last letter, which may well be tapped twice.
        if not self.match.over:
            self._presenter.guess(entered)

    def _hint(self) -> None:
        self._follow_guests()
        if self.match.over:
            return
        if self.view.offers_hint:
            self._presenter.hint()
        else:
            self.app.toasts.show(_("Only one letter to go. You can find it yourself!"))

    def _show_view(self, animated: bool) -> None:
        self.figure.show(self.view, animated)
        self._word.redraw()
        if self._hint_button:
            self._hint_button.dim(not self.view.offers_hint)
        for key in self._keys:
            key.mark(self.view.tried.get(key.letter))

    def _offer_next(self, _seconds: float) -> None:
        self._offers_next, self.focus = True, "next"
        self.rebuild()
        if self.view.won and not self.app.effects.reduced_motion:
            self.add(Confetti(self.app.stack.viewport.area))

    def _add_what_next(self, rect: Rect) -> None:
        app = self.app
        tried, rest = rect.centred(820, 216).cut_top(44, theme.PADDING)
        others, following = rest.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        self.add(Drawing(tried, lambda room: draw_tried(room, self.view)))
        share, following = following.cut_left(following.columns(3, theme.GAP)[0].width, theme.GAP)
        label = series.next_label(app, self.match.state)
        self.add(SignedButton(following, Action("next", label, self._next_word, "primary", "play")))
        self.add_buttons(share, [share_action(app, self.match)])
        self.add_buttons(
            others,
            [
                Action("replay", _("Replay"), lambda: app.navigator.replay(self.match)),
                Action("lists", _("Name and word list"), self._set_up),
                Action("home", _("Home screen"), app.navigator.go_home),
            ],
        )

    def _next_word(self) -> None:
        app, options = self.app, self.match.game.rules.options(self.match.state)
        app.hosting.await_successor(self.match)
        if series.lead_on(app, self.match):
            return
        if self.match.state.chosen.source == "typed":
            ask_secret_word(app, options["name"])
        else:
            start_match(app, options)


class _WordPanel(Control):
    """The word, as a place for the keyboard's focus to rest."""

    radius = theme.PANEL_RADIUS

    def __init__(self, rect: Rect, screen: PlayScreen) -> None:
        super().__init__(rect, "word")
        self._screen = screen

    def draw(self) -> None:
        draw_word(self.rect, self._screen.view)
