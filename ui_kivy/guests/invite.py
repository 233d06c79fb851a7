"""The invitation: a code and a link for each seat and for watchers, and who is connected."""

from functools import partial
from typing import Any

from kivy.core.clipboard import Clipboard

from core.engine.events import NAMELESS
from core.engine.wording import solo_name
from core.support.language import _
from core.turns.session import Session
from ui_kivy.context.addresses import LOOPBACK
from ui_kivy.context.app_context import AppContext
from ui_kivy.guests.connection import AddressDialog, ChecklistDialog
from ui_kivy.guests.qr_code import draw_qr_code
from ui_kivy.guests.seat_rows import SeatRow, draw_seat_row
from ui_kivy.people.known import known_people
from ui_kivy.registry.games import game_ui
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, SignedButton, Tile
from ui_kivy.toolkit.widgets.dialog import Dialog, Message
from ui_kivy.toolkit.widgets.element import Drawing, Label

_ROW = 76
_ROW_GAP = 6
_CARD_WIDTH = 350
_CARD_HEIGHT = 430


class InviteDialog(Dialog):
    """Shares a match as it opens, or raises Error. Closing it leaves the match shared."""

    def __init__(self, app: AppContext, session: Session[Any]) -> None:
        super().__init__(app, focus="copy")
        self._app = app
        self._session = session
        self._game = game_ui(session.match.game.name)
        self._links = app.hosting.invite(session.match)
        self._chosen = self._first_to_invite()
        self._shown: tuple[list[SeatRow], str] = [], ""
        self._unsubscribe = app.hosting.subscribe(self._update)

    @property
    def link(self) -> str:
        """The link whose code is shown."""
        token = self._links.watch if self._chosen is None else self._links.seats[self._chosen]
        return self._app.hosting.link(token)

    @property
    def rows(self) -> list[SeatRow]:
        """The seats in the order of play, and then the watchers."""
        match = self._session.match
        pages, chosen = self._app.hosting.connected(match.id), self._chosen
        present_name = known_people(self._app).people.resolve
        rows = [
            SeatRow(
                seat,
                self._game.name_in_seat(present_name(holder.name)),
                holder.bot is not None,
                pages.get(seat, 0),
                seat == chosen,
            )
            for seat, holder in match.game.rules.seats(match.state).items()
        ]
        return [*rows, SeatRow(None, _("Watchers"), False, pages.get(None, 0), chosen is None)]

    def build(self, area: Rect) -> None:
        """Add the seats, the code beside or above them, and the buttons."""
        rows = self.rows
        self._shown = rows, self.link
        listed = len(rows) * (_ROW + _ROW_GAP) - _ROW_GAP
        if area.is_wide:
            body = self.add_card(area, _("Invite"), 880, max(_CARD_HEIGHT, min(listed, 480)) + 104)
        else:
            body = self.add_card(area, _("Invite"), 620, _CARD_HEIGHT + listed + 120)
        note, body = body.cut_top(32, 8)
        self._add_note(note.moved(0, -8))
        foot, body = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        if area.is_wide:
            card, seats = body.cut_right(_CARD_WIDTH, theme.MARGIN)
            copy, others = foot.cut_right(_CARD_WIDTH, theme.MARGIN)
        else:
            card, seats = body.cut_top(_CARD_HEIGHT, theme.PADDING)
            copy, others = foot.cut_right((foot.width - 2 * theme.GAP) / 3, theme.GAP)
        cells = seats.cut_top(min(listed, seats.height))[0].rows(len(rows), _ROW_GAP)
        for row, cell in zip(rows, cells, strict=True):
            action = Action(row.seat or "watchers", row.name, partial(self._choose, row))
            self.add(Tile(cell, action, partial(draw_seat_row, self._game, row)))
        self._add_code(card, next(row for row in rows if row.is_chosen))
        stop, check = others.columns(2, theme.GAP)
        self.add(Button(stop, Action("stop", _("Stop sharing"), self._ask_to_stop)))
        self.add(Button(check, Action("checklist", _("No connection?"), self._show_checklist)))
        self.add(SignedButton(copy, Action("copy", _("Copy link"), self._copy, "primary", "copy")))

    def came_to_front(self) -> None:
        """Keep the guests from being told that the host is away."""
        self._attend()

    def closed(self) -> None:
        """Stop following the guests."""
        self._unsubscribe()

    def _first_to_invite(self) -> str | None:
        """Return a person's seat with no guest in it, or else None for the watchers."""
        match = self._session.match
        pages, seats = self._app.hosting.connected(match.id), match.game.rules.seats(match.state)
        people = [seat for seat, held in seats.items() if not held.bot]
        # The first is usually the host's own, which a guest only wants if there is no other seat.
        offered = people[1:] if len(seats) > 1 else people
        return next((seat for seat in offered if not pages.get(seat)), None)

    def _add_note(self, rect: Rect) -> None:
        if self._app.hosting.host == LOOPBACK:
            warning = _("Only this computer can open these links. Phones need a network.")
            self.add(Label(rect, warning, theme.DETAIL.coloured(theme.ACCENT)))
        else:
            note = _("Everyone can play on their own phone, on the same Wi-Fi.")
            self.add(Label(rect, note, theme.DETAIL))

    def _add_code(self, card: Rect, row: SeatRow) -> None:
        self.add(Drawing(card, partial(_draw_card, _heading(row), self.link)))
        address = self._app.hosting.address
        action = Action("address", address, lambda: self._app.stack.open(AddressDialog(self._app)))
        foot = card.inset(theme.PADDING, 6).cut_bottom(44)[0]
        self.add(_AddressButton(foot.centred(_CARD_WIDTH, foot.height), action))

    def _choose(self, row: SeatRow) -> None:
        if row.seat is not None and row.is_computer:
            show_code = partial(self._show_code, row.seat)
            self._game.offer_seat(self._app, self._session, row.seat, show_code)
        else:
            self._show_code(row.seat)

    def _show_code(self, seat: str | None) -> None:
        self._links = self._app.hosting.invite(self._session.match)
        self._chosen = seat
        self.rebuild()

    def _attend(self) -> None:
        turn = self._session.turn
        # The board rests meanwhile, so the computers' turns are the service's to play.
        self._app.hosting.attend(self._session.match.id, turn is None or turn.bot is None)

    def _update(self) -> None:
        self._attend()
        if self._session.match.id not in self._app.hosting.shared:
            if self._app.stack.front is self:
                self.go_back()
        elif self._shown != (self.rows, self.link):
            was_awaited = any(
                row.is_chosen and row.seat and not row.pages for row in self._shown[0]
            )
            if was_awaited and any(row.is_chosen and row.pages for row in self.rows):
                # So that the next guest does not scan the same seat's code.
                self._chosen = self._first_to_invite()
            self.rebuild()

    def _copy(self) -> None:
        Clipboard.copy(self.link)
        self._app.toasts.show(_("The link is copied. Send it only to the person it is meant for."))

    def _show_checklist(self) -> None:
        self._app.stack.open(ChecklistDialog(self._app))

    def _stop(self) -> None:
        self._app.hosting.stop_sharing(self._session.match.id)
        if self._app.hosting.shared:
            self._app.toasts.show(_("Another match is still shared. Tap the green bar to see it."))

    def _ask_to_stop(self) -> None:
        match_id = self._session.match.id
        stop = self.closing(Action("confirm", _("Stop sharing"), self._stop, "danger"))
        if any(self._app.hosting.connected(match_id).values()):
            warning = _("The guests' links stop working. The match goes on at this screen.")
            self._app.stack.open(Message(self._app, _("Stop sharing?"), warning, stop))
        else:
            stop.run()


class _AddressButton(Button):
    """The address, on the code's card."""

    def draw(self) -> None:
        if self.pressed or self.focused:
            shapes.rounded_rect(self.rect, self.radius, theme.DIE_EDGE)
        style = theme.BODY.coloured(theme.INK)
        room = self.rect.centred(text.width_of(self.action.label, style) + 28, self.rect.height)
        sign, words = room.cut_right(20, 8)
        text.write(self.action.label, words, style)
        icon("down", sign.centre, 8, theme.INK)


def _heading(row: SeatRow) -> str:
    if row.seat is None:
        return _("Scan this to watch")
    if row.name == solo_name(NAMELESS):
        return _("Scan this to play")
    return _("{name}, scan this", name=row.name)


def _draw_card(heading: str, link: str, rect: Rect) -> None:
    shapes.rounded_rect(rect, theme.PANEL_RADIUS, theme.BOARD)
    title, rest = rect.inset(theme.PADDING, 6).cut_top(48)
    text.write(heading, title, theme.HEADING.coloured(theme.BACKGROUND), "centre")
    draw_qr_code(rest.cut_bottom(44, 4)[1].fit(), link)
