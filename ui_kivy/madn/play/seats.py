"""Handing a seat to the computer, back, or to someone new."""

from collections.abc import Callable
from functools import partial

from core.madn.events import HUMAN
from core.madn.names import bot_levels, display_name
from core.madn.state import State
from core.support.language import _
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.madn.board.art import draw_badge
from ui_kivy.people.buttons import person_button
from ui_kivy.people.known import known_people
from ui_kivy.people.picker import PersonPicker
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing, Label


class SeatsDialog(Dialog):
    """Says who holds each seat from now on."""

    def __init__(self, app: AppContext, session: Session[State]) -> None:
        super().__init__(app, focus="done")
        self.app = app
        self._session = session

    def build(self, area: Rect) -> None:
        """Add a row for each player who is not done."""
        state, roster = self._session.match.state, known_people(self.app)
        playing = [seat for seat in range(len(state.players)) if seat not in state.done]
        body = self.add_card(area, _("Who plays?"), 760, (len(playing) + 1) * 60 + 56)
        room, body = body.cut_top(52, theme.GAP)
        explanation = _(
            "A computer or someone else can take over a seat. "
            "A win counts for the person who holds the seat when it comes."
        )
        self.add(Label(room, explanation, theme.DETAIL))
        *rows, last = body.rows(len(playing) + 1, 8)
        kinds = {HUMAN: _("Human"), **bot_levels()}
        for seat, row in zip(playing, rows, strict=True):
            player = state.players[seat]
            badge, row = row.cut_left(36, 8)
            choice, name = row.cut_right(row.width * 0.6, 8)
            self.add(Drawing(badge, partial(_draw_badge, player.colour)))
            if player.is_human:
                person, ask = roster.person(player.name), partial(self._ask_who, seat)
                self.add(person_button(name, f"who {player.colour}", person, ask))
            else:
                self.add(
                    Label(
                        name.inset(6, 10),
                        display_name(roster.person(player.name).name),
                        theme.DETAIL,
                    )
                )
            self.add(Choice(choice, player.colour, kinds, player.kind, partial(self._seat, seat)))
        self.add_buttons(last, [Action("done", _("Done"), self.go_back, "primary")])

    def _seat(self, seat: int, kind: str) -> None:
        player = self._session.match.state.players[seat]
        self._hand_over(player.colour, kind)
        if kind == HUMAN and player.name == player.colour:
            self._ask_who(seat)

    def _ask_who(self, seat: int) -> None:
        state = self._session.match.state
        ask_who_plays(
            self.app, state, seat, partial(self._hand_over, state.table.colours[seat], HUMAN)
        )

    def _hand_over(self, colour: str, kind: str, name: str | None = None) -> None:
        try:
            self._session.hand_over(colour, kind, name)
        finally:
            # Whether or not it was stored, show what the match now says.
            self.rebuild()


def ask_who_plays(app: AppContext, state: State, seat: int, then: Callable[[str], object]) -> None:
    """Ask who takes over a seat, and pass the name on; the colour's, if nobody is named."""
    player, side = state.players[seat], state.table.side_of(seat)
    rivals = [p.name for at, p in enumerate(state.players) if at not in side and p.is_human]
    title = _("Who plays {colour}?", colour=display_name(player.colour))
    picker = PersonPicker(app, title, player.name, lambda name: then(name or player.colour), rivals)
    app.stack.open(picker)


def _draw_badge(colour: str, rect: Rect) -> None:
    draw_badge(rect.centre, 16, colour)
