"""How a screen leads to another without importing it. ``ui_kivy.app`` implements both protocols."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol

from core.support.errors import Error

if TYPE_CHECKING:
    from core.engine.match import StoredMatch


class Navigator(Protocol):
    """The places in the window that can be reached from anywhere."""

    def go_home(self) -> None:
        """Close everything but the home screen."""

    def set_up(self, game: str, options: Mapping[str, object], seed: int | None = None) -> None:
        """Show the screen from which a new match begins. Leaving it leads home."""

    def play(self, match: "StoredMatch[Any]", resumed: bool = False) -> None:
        """Show a match for playing. Leaving it leads home."""

    def resume(self, match_id: str) -> None:
        """Load a stored match, and show it for playing."""

    def replay(self, match: "StoredMatch[Any]", at_end: bool = False) -> None:
        """Show a match in the replay viewer, at its beginning or its end."""

    def show_matches(self, selected_id: str) -> None:
        """Show the list of matches with this one selected. Leaving it leads home."""

    def show_people(self, selected: str = "") -> None:
        """Show the people over the present screen, with this one selected."""

    def show_league(self, game: str | None = None, category: str = "") -> None:
        """Show the league, or a game's list of high scores, over the present screen."""

    def show_rules(self, game: str | None) -> None:
        """Show the rules and the keys, opened at a game's page."""

    def quit(self) -> None:
        """Close the window."""


class ErrorReporter(Protocol):
    """Leads from an error to the dialog about it."""

    def report(self, error: Error) -> None:
        """Say why something could not be done, and offer a way on if there is one."""
