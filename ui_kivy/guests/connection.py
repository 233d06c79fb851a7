"""The choice of address, and what to check when a phone cannot connect."""

from functools import partial

from core.support.language import _
from ui_kivy.context.addresses import Address
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Tile
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing, Label

_ROW = 60
_MOST_ADDRESSES = 6
_CHECKLIST_WIDTH = 720
_INDENT = 48
_LINE = 25


class AddressDialog(Dialog):
    """Lists this computer's addresses. A tap on one moves the service there."""

    closes_on_tap_outside = True

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, focus=app.hosting.host)
        self._hosting = app.hosting
        *networks, loopback = app.hosting.find_addresses()
        self._addresses = [*networks[: _MOST_ADDRESSES - 1], loopback]

    def build(self, area: Rect) -> None:
        """Add a row for each address."""
        height = len(self._addresses) * (_ROW + 8) - 8
        body = self.add_card(area, _("Address"), 560, height + 62)
        note, body = body.cut_top(50, theme.GAP)
        advice = _("Choose the network that the phones are on. Guests then have to scan again.")
        self.add(Label(note, advice, theme.DETAIL))
        for address, rect in zip(self._addresses, body.rows(len(self._addresses), 8), strict=True):
            action = Action(address.host, address.host, partial(self._choose, address.host))
            painter = partial(_draw_address, address, address.host == self._hosting.host)
            self.add(Tile(rect, self.closing(action), painter))

    def _choose(self, host: str) -> None:
        if host != self._hosting.host:
            self._hosting.choose_address(host)


class ChecklistDialog(Dialog):
    """The usual reasons why a phone cannot connect, the likeliest first."""

    closes_on_tap_outside = True

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, focus="dismiss")
        self._app = app

    def build(self, area: Rect) -> None:
        """Add the checks, and the way to another address."""
        checks = [
            (
                _("The same Wi-Fi"),
                _("The phone must be on this computer's network, not on mobile data."),
            ),
            (_("No guest Wi-Fi"), _("A guest network keeps its devices apart. Join the main one.")),
            (
                _("The firewall"),
                _(
                    "Allow Spielkiste on private networks. "
                    "On Windows, this network must be set to Private."
                ),
            ),
            (_("No VPN"), _("Turn it off on both devices, unless they are on the same one.")),
            (
                _("Another address"),
                _("This computer may be on several networks. Try the next address."),
            ),
        ]
        width = min(_CHECKLIST_WIDTH, area.width - 80)
        heights = [
            len(text.wrap(advice, width - _INDENT, theme.DETAIL)) * _LINE
            for _title, advice in checks
        ]
        height = sum(heights) + len(checks) * (_LINE + 18) + theme.BUTTON_HEIGHT + 8
        body = self.add_card(area, _("A phone cannot connect?"), width, height)
        foot, body = body.cut_bottom(theme.BUTTON_HEIGHT)
        for number, ((title, advice), room) in enumerate(zip(checks, heights, strict=True), 1):
            row, body = body.cut_top(_LINE + room, 18)
            badge, words = row.cut_left(_INDENT)
            self.add(
                Drawing(badge.cut_left(34)[0].cut_top(2 * _LINE)[0], partial(_draw_number, number))
            )
            heading, rest = words.cut_top(_LINE)
            self.add(Label(heading, title, theme.LABEL))
            self.add(Label(rest, advice, theme.DETAIL))
        choose = Action("address", _("Choose the address"), self._choose_address)
        done = Action("dismiss", _("OK"), self.go_back, "primary")
        self.add_buttons(foot, [self.closing(choose), done])

    def _choose_address(self) -> None:
        self._app.stack.open(AddressDialog(self._app))


def _draw_number(number: int, rect: Rect) -> None:
    shapes.disc(rect.centre, rect.width / 2, theme.RAISED)
    text.write(str(number), rect, theme.LABEL.coloured(theme.ACCENT), "centre")


def _draw_address(address: Address, is_chosen: bool, rect: Rect) -> None:
    tick, words = rect.inset(theme.PADDING, 0).cut_right(24, theme.GAP)
    host, note = words.centred(words.width, 48).cut_top(26)
    text.write(address.host, host, theme.LABEL)
    if address.is_loopback:
        text.write(_("This computer only"), note, theme.SMALL)
    elif address.is_virtual:
        text.write(_("VPN or virtual: {adapter}", adapter=address.adapter), note, theme.SMALL)
    else:
        text.write(address.adapter, note, theme.SMALL)
    if is_chosen:
        shapes.frame(rect, theme.RADIUS, 2.5, theme.ACCENT)
        icon("check", tick.centre, 10, theme.ACCENT)
