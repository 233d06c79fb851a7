"""The match menu."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from core.madn.names import display_name
from core.madn.state import State
from core.support.language import _
from core.support.text import TITLE_LIMIT
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.guests.action import invite_action
from ui_kivy.madn.dice_count import DiceCountDialog
from ui_kivy.madn.ending.question import ask_to_end
from ui_kivy.madn.play.seats import SeatsDialog
from ui_kivy.madn.play.take_back import can_take_back
from ui_kivy.screens.settings import SettingsScreen
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Menu
from ui_kivy.toolkit.widgets.text_entry import TextEntry


class MenuOwner(Protocol):
    """What the match menu needs from the screen behind it."""

    @property
    def choosing(self) -> bool:
        """Whether a person is to pick a piece, and so could use a hint."""

    def play_actions(self) -> list[Action]:
        """Return what can be done about the play itself, such as taking back."""

    def rebuild(self) -> None:
        """Lay the screen out again, as after a new title."""


def match_menu(app: AppContext, session: Session[State], screen: MenuOwner) -> Menu:
    """Return the menu of a running match. It offers every button that table mode hides, too."""
    match = session.match

    def rename(title: str) -> None:
        session.rename(title=title)
        screen.rebuild()

    naming = TextEntry(app, _("Title"), match.title, TITLE_LIMIT, rename)
    return Menu(
        app,
        _("Paused"),
        [
            Action("continue", _("Continue playing"), lambda: None, "primary"),
            Action("home", _("Continue later"), app.navigator.go_home),
            *screen.play_actions(),
            Action("history", _("History"), partial(app.navigator.replay, match, at_end=True)),
            Action("dice", _("Dice so far"), partial(app.stack.open, DiceCountDialog(app, match))),
            Action(
                "seats", _("Hand over a seat"), partial(app.stack.open, SeatsDialog(app, session))
            ),
            invite_action(app, session),
            Action("title", _("Title…"), partial(app.stack.open, naming)),
            Action("settings", _("Settings"), partial(app.stack.open, SettingsScreen(app))),
            Action("end", _("End match"), partial(ask_to_end, app, session)),
        ],
        dimmed={"undo": not can_take_back(match), "hint": not screen.choosing},
    )


def guest_menu(app: AppContext, session: Session[State], stand_in: Callable[[str], object]) -> Menu:
    """Return what the host can do about a guest's turn."""
    player = session.match.state.player
    name, seats = app.store.people.current().resolve(player.name), SeatsDialog(app, session)
    return Menu(
        app,
        _("{name} is playing on a phone", name=display_name(name)),
        [
            Action("continue", _("Wait"), lambda: None, "primary"),
            Action("stand in", _("Play this turn here"), partial(stand_in, player.colour)),
            Action("seats", _("Hand over a seat"), partial(app.stack.open, seats)),
        ],
    )
