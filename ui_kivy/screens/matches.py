"""All matches: pick one, then resume, replay, rename or delete it."""

from typing import TYPE_CHECKING, Any

from core.support.errors import Refused
from core.support.language import _
from core.support.text import TITLE_LIMIT
from ui_kivy.context.app_context import AppContext
from ui_kivy.screens.listing import (
    draw_lines,
    draw_listing,
    draw_origin,
    draw_picture,
    listing_lines,
)
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message
from ui_kivy.toolkit.widgets.element import Drawing, Panel
from ui_kivy.toolkit.widgets.rows import Rows
from ui_kivy.toolkit.widgets.text_entry import TextEntry

if TYPE_CHECKING:
    from core.engine.match import StoredMatch
    from eventstore.projections.listings import Listing

_PAGE = 50


class MatchesScreen(Screen):
    """The list, read from the store a page at a time, and the selected match beside it."""

    def __init__(self, app: AppContext, match_id: str | None = None) -> None:
        super().__init__(app, focus="list")
        self._selected = 0 if match_id is None else app.store.place_in_list(match_id)
        self._pages: dict[int, list[Listing]] = {}

    def build(self, area: Rect) -> None:
        """Read the list afresh and lay it out."""
        body = self.add_header(
            area, _("Matches"), [Action("import", _("Import…"), self._import, "quiet")]
        )
        self._pages.clear()
        count = self.app.store.count()
        if not count:
            empty = _("No matches yet. Every match you play is kept here, move by move.")
            self.add_empty_note(body, empty)
            return
        if area.is_wide:
            detail, body = body.cut_right(460, theme.MARGIN)
        else:
            detail, body = body.cut_bottom(330, theme.PADDING)
        rows = self.add(Rows(body, "list", count, 72, self._draw_row, self._select, self._open))
        self._selected = min(self._selected, count - 1)
        rows.select(self._selected)
        self._add_detail(detail)

    def key(self, key: Key) -> bool:
        """Rename with F2 and delete with Del."""
        shortcut = {"f2": self._rename, "delete": self._ask_to_delete}.get(key.name)
        if shortcut is None or not self._pages:
            return super().key(key)
        shortcut()
        return True

    @property
    def _listing(self) -> "Listing":
        listing = self._listing_at(self._selected)
        if listing is None:
            raise Refused(_("This match has been deleted in the meantime."))
        return listing

    def _listing_at(self, index: int) -> "Listing | None":
        page, place = divmod(index, _PAGE)
        if page not in self._pages:
            self._pages[page] = self.app.store.matches(limit=_PAGE, offset=page * _PAGE)
        # Another program may have deleted matches since they were counted.
        return self._pages[page][place] if place < len(self._pages[page]) else None

    def _load(self) -> "StoredMatch[Any]":
        try:
            return self.app.store.load(self._listing.id)
        except Refused:
            # Another program has deleted it, so the list is out of date.
            self.rebuild()
            raise

    def _add_detail(self, rect: Rect) -> None:
        self.add(Panel(rect))
        buttons, shown = rect.inset(theme.PADDING).cut_bottom(
            2 * theme.BUTTON_HEIGHT + theme.GAP, theme.PADDING
        )
        self._detail = self.add(Drawing(shown, self._draw_detail))
        actions = [
            Action("resume", _("Resume"), self._resume, "primary"),
            Action("replay", _("Replay"), self._replay),
            Action("rename", _("Rename"), self._rename),
            Action("export", _("Export…"), self._export),
            Action("delete", _("Delete"), self._ask_to_delete),
        ]
        upper, lower = buttons.rows(2, theme.GAP)
        self._buttons = self.add_buttons(upper, actions[:2]) + self.add_buttons(lower, actions[2:])
        self._select(self._selected)

    def _select(self, index: int) -> None:
        self._selected = index
        self._detail.redraw()
        resume, *needing_the_events, _delete = self._buttons
        unreadable = self._listing.preview is None
        resume.dim(self._listing.over)
        for button in needing_the_events:
            button.dim(unreadable)

    def _import(self) -> None:
        from ui_kivy.screens.match_files import ask_to_import

        ask_to_import(self.app)

    def _export(self) -> None:
        from ui_kivy.screens.match_files import ask_to_export

        ask_to_export(self.app, self._load())

    def _open(self, _index: int) -> None:
        (self._replay if self._listing.over else self._resume)()

    def _resume(self) -> None:
        if self._listing.over:
            raise Refused(_("This match is over. You can watch its replay."))
        self.app.navigator.play(self._load(), resumed=True)

    def _replay(self) -> None:
        self.app.navigator.replay(self._load())

    def _rename(self) -> None:
        match = self._load()

        def rename(title: str) -> None:
            match.rename(title=title)
            self.rebuild()

        self.app.stack.open(TextEntry(self.app, _("Title"), match.title, TITLE_LIMIT, rename))

    def _ask_to_delete(self) -> None:
        listing = self._listing

        def delete() -> None:
            try:
                self.app.store.delete(listing.id)
            finally:
                self.rebuild()

        title, who, _progress = listing_lines(listing)
        warning = _(
            "“{title}” ({who}) will be gone for good, with its replay and its place in the "
            "high scores.",
            title=title,
            who=who,
        )
        action = Action("confirm", _("Delete"), delete, "danger")
        self.app.stack.open(Message(self.app, _("Delete this match?"), warning, action))

    def _draw_row(self, index: int, rect: Rect) -> None:
        listing = self._listing_at(index)
        if listing is None:
            return
        title, who, progress = listing_lines(listing)
        upper, lower = rect.inset(theme.PADDING, 10).rows(2)
        status, upper = upper.cut_right(100, theme.GAP)
        text.write(title, draw_origin(upper, listing), theme.LABEL)
        if listing.preview is not None:
            style = theme.SMALL if listing.over else theme.SMALL.coloured(theme.ACCENT)
            text.write(_("finished") if listing.over else _("unfinished"), status, style, "right")
        width = min(text.width_of(progress, theme.SMALL), lower.width * 0.6)
        end, lower = lower.cut_right(width, theme.GAP)
        text.write(who, lower, theme.DETAIL)
        text.write(progress, end, theme.SMALL, "right")

    def _draw_detail(self, rect: Rect) -> None:
        if rect.width > 2 * rect.height:
            draw_listing(rect, self._listing)
            return
        shown = rect.centred(rect.width, rect.width + 96)
        words, picture = shown.cut_bottom(84, theme.GAP)
        draw_picture(picture.fit(), self._listing)
        draw_lines(words, self._listing, "centre")
