"""The match menu, and the dialogs that it leads to."""

from functools import partial
from typing import Protocol

from core.madn.events import HUMAN
from core.madn.names import display_name
from core.madn.state import State
from core.support.language import _
from core.support.text import TITLE_LIMIT
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.madn.board.art import draw_badge
from ui_kivy.madn.dice_count import DiceCountDialog
from ui_kivy.madn.ending.question import ask_to_end
from ui_kivy.madn.play.take_back import can_take_back
from ui_kivy.madn.setup.table_plan import bot_levels
from ui_kivy.screens.settings import SettingsScreen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.dialog import Dialog, Menu
from ui_kivy.toolkit.widgets.element import Drawing, Label
from ui_kivy.toolkit.widgets.layer import Host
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
            Action("title", _("Rename"), partial(app.stack.open, naming)),
            Action("settings", _("Settings"), partial(app.stack.open, SettingsScreen(app))),
            Action("end", _("End match"), partial(ask_to_end, app, session)),
        ],
        dimmed={"undo": not can_take_back(match), "hint": not screen.choosing},
    )


class SeatsDialog(Dialog):
    """Hands seats to the computer and back."""

    def __init__(self, host: Host, session: Session[State]) -> None:
        super().__init__(host, focus="done")
        self._session = session

    def build(self, area: Rect) -> None:
        """Add a row for each player who is not done."""
        state = self._session.match.state
        playing = [player for seat, player in enumerate(state.players) if seat not in state.done]
        body = self.add_card(area, _("Who plays?"), 640, (len(playing) + 1) * 60 + 56)
        room, body = body.cut_top(52, theme.GAP)
        explanation = _(
            "A computer can take over a seat, and give it back. "
            "A win counts for the high scores only if a human holds the seat when it comes."
        )
        self.add(Label(room, explanation, theme.DETAIL))
        *rows, last = body.rows(len(playing) + 1, 8)
        kinds = {HUMAN: _("Human"), **bot_levels()}
        for player, row in zip(playing, rows, strict=True):
            badge, row = row.cut_left(36, 10)
            choice, name = row.cut_right(row.width * 0.72, theme.GAP)
            self.add(Drawing(badge, partial(_draw_badge, player.colour)))
            self.add(Label(name.inset(0, 10), display_name(player.name), theme.LABEL))
            hand_over = partial(self._seat, player.colour)
            self.add(Choice(choice, player.colour, kinds, player.kind, hand_over))
        self.add_buttons(last, [Action("done", _("Done"), self.go_back, "primary")])

    def _seat(self, colour: str, kind: str) -> None:
        try:
            self._session.hand_over(colour, kind)
        finally:
            # Whether or not it was stored, show what the match now says.
            self.rebuild()


def _draw_badge(colour: str, rect: Rect) -> None:
    draw_badge(rect.centre, 16, colour)
