"""Connects MÄDN to the screens that all games share."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from core.engine.match import StoredMatch
from core.engine.wording import Line
from core.madn.events import HUMAN
from core.madn.names import display_name
from core.madn.seats import stands_in
from core.madn.state import State
from core.support.language import _
from core.turns.match import TurnMatch
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.madn.board import art
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.madn.board.signs import Signs
from ui_kivy.madn.board.view import BoardView
from ui_kivy.madn.ending.screen import EndingScreen
from ui_kivy.madn.play import panels
from ui_kivy.madn.play.screen import PlayScreen
from ui_kivy.madn.play.seats import ask_who_plays
from ui_kivy.madn.poster import MadnPoster
from ui_kivy.madn.review.on_demand import review_screen
from ui_kivy.madn.rules_page import rules_page
from ui_kivy.madn.setup.screen import SetupScreen
from ui_kivy.registry.game_ui import GameUi, Section, Sitter, Viewer
from ui_kivy.registry.poster import Credits, Poster
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.effects import Effects
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.stage import Stage

if TYPE_CHECKING:
    from eventstore.projections.statistics import Statistics


class MadnUi(GameUi):
    """MÄDN's screens and pictures."""

    steps_per_second = 0.9

    def rules(self) -> list[Section]:
        """Return the rules and the keys."""
        return rules_page()

    def score_wording(self) -> tuple[str, str]:
        """Return what the high scores count, and how to get on the list."""
        return _("Points"), _(
            "A match counts once it is won, if two or more people with names played as rivals."
        )

    def sitters(self, state: State) -> list[Sitter]:
        """Return the humans in the seats, also those whom a computer stands in for."""
        return [
            Sitter(player.colour, player.name)
            for player in state.players
            if player.is_human or stands_in(state, player)
        ]

    def draw_colour(self, centre: Point, radius: float, colour: str) -> None:
        """Draw a colour with its symbol."""
        art.draw_badge(centre, radius, colour)

    def draw_seat(self, centre: Point, radius: float, seat: str) -> None:
        """Draw the seat's colour."""
        art.draw_badge(centre, radius, seat)

    def name_in_seat(self, name: str) -> str:
        """Return a name, or a colour's word in the present language."""
        return display_name(name)

    def offer_seat(
        self, app: AppContext, session: Session[State], seat: str, then: Callable[[], object]
    ) -> None:
        """Ask who takes over a computer's colour."""

        def take_over(name: str) -> None:
            session.hand_over(seat, HUMAN, name)
            then()

        colours: list[str] = [player.colour for player in session.match.state.players]
        ask_who_plays(app, session.match.state, colours.index(seat), take_over)

    def draw_line(self, rect: Rect, line: Line) -> None:
        """Draw a move with its colour and its die."""
        panels.draw_line(rect, line)

    def draw_statistics(self, rect: Rect, statistics: "Statistics", best: int) -> None:
        """Draw one name's figures."""
        from ui_kivy.madn.statistics import draw_statistics

        draw_statistics(rect, statistics)

    def replay_offers(self, app: AppContext, viewer: Viewer) -> list[Action]:
        """Offer the review and the ending. They give the winner away, so they open on request."""
        match: TurnMatch[State] = TurnMatch.require(viewer.match)

        def show_review() -> None:
            viewer.replace_with(review_screen(app, match, viewer.position))

        def show_ending() -> None:
            *_others, below, front = app.stack.layers
            if isinstance(below, EndingScreen):
                app.stack.close(front)
            else:
                viewer.replace_with(EndingScreen(app, Session(match)))

        ending = [Action("ending", _("Result"), show_ending)] if match.over else []
        return [*ending, Action("review", _("Was it luck?"), show_review)]

    def ending_action(self, app: AppContext, load: Callable[[], StoredMatch[State]]) -> Action:
        """Offer the podium."""

        def show_ending() -> None:
            app.stack.open(EndingScreen(app, Session(TurnMatch.require(load()))))

        return Action("ending", _("Result"), show_ending)

    def set_up(self, app: AppContext, options: Mapping[str, object], seed: int | None) -> Screen:
        """Return the set-up screen."""
        return SetupScreen(app, options, seed)

    def play(self, app: AppContext, match: StoredMatch[State], resumed: bool) -> Screen:
        """Return the play screen."""
        return PlayScreen(app, TurnMatch.require(match), resumed)

    def stage(self, rect: Rect, state: State, effects: Effects) -> Stage:
        """Return the board."""
        layout = Layout(state.table.board, rect)
        return BoardView(layout, state.pieces_by_colour, effects, Signs.of(state))

    def poster(
        self, rect: Rect, match: StoredMatch[State], position: int, about: Credits
    ) -> Poster:
        """Return the board beside the players or the podium."""
        return MadnPoster(rect, TurnMatch.require(match), position, about)


UI = MadnUi()
