"""The strip below every screen that says that the window listens for guests."""

from core.support.language import _, ngettext
from ui_kivy.context.app_context import AppContext
from ui_kivy.registry.games import cover_of
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.control import Control
from ui_kivy.toolkit.widgets.dialog import Message

_FILL = theme.mix(theme.BACKGROUND, theme.GOOD, 0.2)
_STYLE = theme.Style(16, theme.GOOD, bold=True)


class SharingStrip(Control):
    """Lives in the viewport's footer, where no layer covers it. A tap offers to stop sharing.

    Attributes:
        content: What it says; empty while nothing listens.
    """

    def __init__(self, app: AppContext) -> None:
        viewport = app.stack.viewport
        super().__init__(viewport.footer, "sharing")
        self.content = ""
        self._app = app
        self._unsubscribe = app.hosting.subscribe(self._update)
        viewport.add_widget(self)
        viewport.bind(footer=self._move)

    def close(self) -> None:
        """Stop following the hosting. Kivy may stop the application twice."""
        self._unsubscribe()
        self._unsubscribe = lambda: None

    def activate(self) -> None:
        """Explain what is shared, and offer to end it."""
        hosting = self._app.hosting
        explanation = ngettext(
            "One match is shared at {address}. Only those who have a link can open it.",
            "{count} matches are shared at {address}. Only those who have a link can open them.",
            len(hosting.shared),
            address=hosting.address,
        )
        listings = (self._app.store.listing(match_id) for match_id in hosting.shared)
        titles = ", ".join(sorted(row.title or cover_of(row.game).title for row in listings))
        warning = _("Once you stop sharing, the links no longer work.")
        stop = Action("confirm", _("Stop sharing"), self._stop_sharing, "danger")
        message = Message(
            self._app, _("Guests can connect"), f"{titles}\n{explanation} {warning}", stop
        )
        self._app.stack.open(message)

    def draw(self) -> None:
        """Draw the address and the number of guests."""
        if self.content:
            shapes.block(self.rect, _FILL)
            width = text.width_of(self.content, _STYLE) + 26
            sign, words = self.rect.centred(width, self.rect.height).cut_left(18, 8)
            icon("phone", sign.centre, 8, theme.GOOD)
            text.write(self.content, words, _STYLE)
            if self.pressed:
                shapes.block(self.rect, theme.PRESSED)

    def _stop_sharing(self) -> None:
        for match_id in list(self._app.hosting.shared):
            self._app.hosting.stop_sharing(match_id)

    def _move(self, _viewport: object, footer: Rect) -> None:
        self.rect = footer
        self.redraw()

    def _update(self) -> None:
        before, self.content = self.content, self._wording()
        if bool(before) != bool(self.content):
            self._app.stack.keep_footer(bool(self.content))
        if before != self.content:
            self.redraw()

    def _wording(self) -> str:
        hosting = self._app.hosting
        if not hosting.address:
            return ""
        # Two pages in one seat are one guest.
        guests = sum(
            pages if seat is None else 1
            for match_id in hosting.shared
            for seat, pages in hosting.connected(match_id).items()
        )
        who = ngettext("{count} guest", "{count} guests", guests) if guests else _("no guest yet")
        return _("Sharing at {address} · {guests}", address=hosting.address, guests=who)
