"""Opens the screen behind each of the navigator's destinations."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from kivy.base import stopTouchApp

from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.registry.games import game_ui
from ui_kivy.toolkit.widgets.layer import Layer

if TYPE_CHECKING:
    from core.engine.match import StoredMatch


class ScreenNavigator:
    """Implements ``Navigator``. Screens that the first frame does not need are imported late."""

    def __init__(self, app: AppContext) -> None:
        self._app = app

    def go_home(self) -> None:
        """Close everything but the home screen."""
        self._over_home()

    def set_up(self, game: str, options: Mapping[str, object], seed: int | None = None) -> None:
        """Show the game's own set-up screen."""
        self._over_home(game_ui(game).set_up(self._app, options, seed))

    def play(self, match: "StoredMatch[Any]", resumed: bool = False) -> None:
        """Show the game's own play screen."""
        self._over_home(game_ui(match.game.name).play(self._app, match, resumed))
        # Only now, so that a match whose guests cannot be served is still played.
        self._app.hosting.opened(match, resumed)
        if match.id in self._app.hosting.shared and self._app.hosting.links_have_changed:
            self._app.toasts.show(_("The links have changed. Tap Invite for the new ones."))

    def resume(self, match_id: str) -> None:
        """Load a stored match, and show it for playing."""
        self.play(self._app.store.load(match_id), resumed=True)

    def replay(self, match: "StoredMatch[Any]", at_end: bool = False) -> None:
        """Open the replay viewer over the present screen."""
        from ui_kivy.replay.screen import ReplayScreen

        self._app.stack.open(ReplayScreen(self._app, match, match.length if at_end else 0))

    def show_matches(self, selected_id: str) -> None:
        """Show the list of matches with this one selected."""
        from ui_kivy.screens.matches.screen import MatchesScreen

        self._over_home(MatchesScreen(self._app, selected_id))

    def show_people(self, selected: str = "") -> None:
        """Open the people over the present screen."""
        from ui_kivy.screens.people import PeopleScreen

        self._app.stack.open(PeopleScreen(self._app, selected))

    def show_league(self, game: str | None = None, category: str = "") -> None:
        """Open the league over the present screen."""
        from ui_kivy.league.screen import LeagueScreen

        self._app.stack.open(LeagueScreen(self._app, game, category))

    def show_rules(self, game: str | None) -> None:
        """Open the rules over the present screen."""
        from ui_kivy.screens.rules import RulesScreen

        self._app.stack.open(RulesScreen(self._app, game))

    def quit(self) -> None:
        """End Kivy's loop, which closes the window."""
        stopTouchApp()

    def _over_home(self, *layers: Layer) -> None:
        stack = self._app.stack
        stack.restack([*stack.layers[:1], *layers])
