"""Connects Hangman to the screens that all games share."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from core.engine.match import StoredMatch
from core.engine.wording import Line
from core.hangman.letters import ALPHABET
from core.hangman.options import SOURCES
from core.hangman.primer import primer
from core.hangman.state import State
from core.support.language import _
from core.turns.match import TurnMatch
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.board.keyboard import draw_key
from ui_kivy.hangman.board.stage import ReplayStage
from ui_kivy.hangman.offers import offers
from ui_kivy.hangman.play.screen import PlayScreen
from ui_kivy.hangman.poster import HangmanPoster
from ui_kivy.hangman.setup.own_lists import SUFFIXES, add_list, start_match
from ui_kivy.hangman.setup.preferences import Preferences
from ui_kivy.hangman.setup.screen import SetupScreen
from ui_kivy.registry.game_ui import GameUi, Section
from ui_kivy.registry.poster import Credits, Poster
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import charts, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.effects import Effects
from ui_kivy.toolkit.widgets.element import Element
from ui_kivy.toolkit.widgets.stage import Stage

if TYPE_CHECKING:
    from eventstore.projections.statistics import Statistics


class HangmanUi(GameUi):
    """Hangman's screens and pictures."""

    long_step = 5
    closing_steps = len(ALPHABET)
    file_suffixes = SUFFIXES

    def rules(self) -> list[Section]:
        """Return the rules and the keys."""
        words = [
            _("Choose a list, or let someone type a secret word for you."),
            _(
                "Your own list can be typed, pasted, or dropped on the window as text, CSV or an "
                "Excel file. In a table, the column after the words holds their clues."
            ),
            _("The high scores count wins in a row, with lists of ten words or more."),
            _("Streaks count only with six misses and no hints."),
        ]
        ways = [
            _(
                "When you practise, a word that you have missed soon comes again. That does not "
                "count for streaks. “My words” shows which words you know."
            ),
            _("Take turns to set a word and a clue for each other. Each word found is a point."),
        ]
        keys = [
            _("Type a letter, or reach its key with Tab and the arrows. Esc opens the menu."),
            _("The question mark asks for a hint, if there are hints."),
        ]
        return [
            *(Section(*part) for part in primer()),
            Section(_("Words"), words),
            Section(_("Practice and duels"), ways),
            Section(_("Keys"), keys),
        ]

    def score_wording(self) -> tuple[str, str]:
        """Return what the high scores count, and how to get on the list."""
        return _("Most words found in a row"), _(
            "Each word found adds to a streak. Secret words, short lists, hints and extra misses "
            "do not count."
        )

    def draw_line(self, rect: Rect, line: Line) -> None:
        """Draw a guess with its key."""
        if line.token:
            key, rect = rect.cut_left(36, theme.GAP)
            draw_key(key.centred(36, 34), line.token, line.kind == "hit")
        text.write(line.text, rect, theme.BODY)

    def open_file(self, app: AppContext, path: Path) -> None:
        """Take a dropped file as a word list."""
        add_list(app, path)

    def start(
        self, app: AppContext, game: str, options: Mapping[str, object], seed: int | None
    ) -> None:
        """Fill in the last player, their aids, and their list unless another source is given."""
        preferences = Preferences.of(app)
        preferences.name = str(options.get("name", preferences.name))
        preferences.follow(app.store.people.current())
        has_source = options.keys() & SOURCES
        aids = preferences.aids.options(options.get("list"))
        usual = {"name": preferences.name, **aids} if has_source else preferences.options
        start_match(app, {**usual, **options}, seed)

    def draw_statistics(self, rect: Rect, statistics: "Statistics", best: int) -> None:
        """Draw one name's figures."""
        from ui_kivy.hangman.statistics import draw_statistics

        draw_statistics(rect, statistics, best)

    def statistics_panel(
        self, app: AppContext, rect: Rect, name: str, statistics: "Statistics", best: int
    ) -> list[Element]:
        """Return the figures above the person's lists, each of which opens its words."""
        from ui_kivy.hangman.statistics import list_rows

        figures, lists = rect.cut_top(charts.FIGURES_HEIGHT, 4)
        drawn = super().statistics_panel(app, figures, name, statistics, best)
        return [*drawn, list_rows(app, lists, name)]

    def set_up(self, app: AppContext, options: Mapping[str, object], seed: int | None) -> Screen:
        """Return the set-up screen."""
        return SetupScreen(app, seed, offers)

    def play(self, app: AppContext, match: StoredMatch[State], resumed: bool) -> Screen:
        """Return the play screen, and remember a new match's player and list, but for a duel's."""
        if not resumed and match.state.chosen.duel is None:
            preferences = Preferences.of(app)
            preferences.adopt(match.game.rules.options(match.state))
            preferences.save(app)
        return PlayScreen(app, TurnMatch.require(match))

    def stage(self, rect: Rect, state: State, effects: Effects) -> Stage:
        """Return the figure with the word."""
        return ReplayStage(rect, state, effects)

    def poster(
        self, rect: Rect, match: StoredMatch[State], position: int, about: Credits
    ) -> Poster:
        """Return the figure beside the word."""
        return HangmanPoster(rect, TurnMatch.require(match), position, about)


UI = HangmanUi()
