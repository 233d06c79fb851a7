"""The screen: the filters, the list, and the selected match with its buttons."""

from functools import partial
from math import ceil

from core.support.language import _
from eventstore.projections.search import Query
from ui_kivy.context.app_context import AppContext
from ui_kivy.people.known import known_people
from ui_kivy.screens.match_files import ask_to_import
from ui_kivy.screens.matches import row
from ui_kivy.screens.matches.actions import MatchActions
from ui_kivy.screens.matches.detail import draw_detail
from ui_kivy.screens.matches.entries import Entries, Entry
from ui_kivy.screens.matches.filters import Filters, star_action
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.element import Drawing, Element, Panel
from ui_kivy.toolkit.widgets.growing_rows import GrowingRows

_BUTTON_GAP = 8


class MatchesScreen(Screen):
    """All matches, the last played first.

    Args:
        app: The window.
        match_id: The match to select.
        person: Only this person's matches, until the filter is changed.
        game: Only this game's.

    Attributes:
        query: Which matches are listed.
        entries: Their rows, as far as they have been read.
    """

    def __init__(
        self,
        app: AppContext,
        match_id: str | None = None,
        *,
        person: str | None = None,
        game: str | None = None,
    ) -> None:
        super().__init__(app, focus="list")
        self.query = Query(game, person)
        self._wanted = match_id
        self._opened = set() if match_id is None else {match_id}
        self._selected = 0
        self._offset = 0.0
        self._rows: GrowingRows | None = None
        self._detail: list[Element] = []

    def build(self, area: Rect) -> None:
        """Read the list afresh and lay it out."""
        store = self.app.store
        bring_in = Action("import", _("Import…"), partial(ask_to_import, self.app), "quiet")
        body = self.add_header(area, _("Matches"), [bring_in])
        self._roster = known_people(self.app)
        self.entries = Entries(store, self.query, self._opened)
        self._filters = Filters(self, self.query, self._roster, self._filter)
        if self.entries.reach(1):
            self._add_list(self._filters.add_bar(body, area.is_wide), area.is_wide)
        elif store.find(Query(), 1).listings:
            self._filters.add_way_out(self._filters.add_bar(body, area.is_wide))
        else:
            empty = _("No matches yet. Every match you play is kept here, move by move.")
            self.add_empty_note(body, empty)

    def dismantle(self) -> None:
        """Note how far the list was scrolled."""
        if self._rows is not None:
            self._offset = self._rows.offset
        self._rows, self._detail = None, []
        super().dismantle()

    def key(self, key: Key) -> bool:
        """Take the keys that stand for a button."""
        name = {"f2": "rename", "f3": "search", "f4": "star", "delete": "delete"}.get(key.name)
        button = next((control for control in self.controls if control.name == name), None)
        if button is None:
            return super().key(key)
        if not key.repeat:
            button.activate()
        return True

    def typed(self, characters: str) -> None:
        """Begin a search with what is typed."""
        if characters.strip() and any(control.name == "search" for control in self.controls):
            self._filters.ask_for_text(characters)

    def _filter(self, query: Query) -> None:
        self.dismantle()
        self.query, self._selected, self._offset = query, 0, 0.0
        self.rebuild()
        # The control that had the focus may be gone.
        names = [control.name for control in self.controls]
        if self.focus not in names:
            self.move_focus("list" if self._rows else names[-1])

    def _add_list(self, body: Rect, wide: bool) -> None:
        if wide:
            self._side, body = body.cut_right(min(460, body.width / 3), theme.GAP)
        else:
            self._side, body = body.cut_bottom(320, theme.GAP)
        entries = self.entries
        if self._wanted is not None:
            self._selected, self._wanted = entries.index_of(self._wanted) or 0, None
        self._selected = min(self._selected, entries.reach(self._selected + 1) - 1)

        def draw_row(index: int, rect: Rect) -> None:
            row.draw_row(rect, entries.rows[index], self._roster)

        rows = GrowingRows(
            body, "list", entries.reach, row.HEIGHT, draw_row, self._select, self._open
        )
        rows.offset, rows.on_tap = self._offset, self._tap
        self._rows = self.add(rows)
        rows.select(self._selected)
        self.add(Panel(self._side))
        self._show_selected()

    def _select(self, index: int) -> None:
        self._selected = index
        self._show_selected()

    def _tap(self, index: int) -> None:
        self._select(index)
        if self.entries.rows[index].is_series:
            self._open(index)

    def _open(self, index: int) -> None:
        entry = self.entries.rows[index]
        if not entry.is_series:
            self._actions(entry).open()
            return
        ids = {listing.id for listing in entry.listings}
        self._opened = self._opened - ids if entry.is_open else self._opened | ids
        self.rebuild()

    def _actions(self, entry: Entry) -> MatchActions:
        return MatchActions(self.app, entry.listing, self.rebuild)

    def _show_selected(self) -> None:
        for element in self._detail:
            element.stop()
            self.remove_widget(element)
        entry = self.entries.rows[self._selected]
        inner = self._side.inset(theme.PADDING)
        if entry.is_series:
            label = _("Collapse") if entry.is_open else _("Show each one")
            offers = [(Action("fold", label, partial(self._open, self._selected)), False)]
        else:
            offers = self._actions(entry).buttons()
        columns = min(len(offers), 3 if inner.is_wide else 2)
        rows = ceil(len(offers) / columns)
        height = rows * (theme.ICON_BUTTON + _BUTTON_GAP) - _BUTTON_GAP
        block, shown = inner.cut_bottom(height, theme.GAP)
        self._detail = [Drawing(shown, partial(draw_detail, entry, self._roster))]
        if not entry.is_series and entry.listing.preview is not None:
            self._detail.append(self._star(shown, entry))
        cells = block.grid(columns, rows, _BUTTON_GAP)
        self._detail += [Button(cell, *offer) for cell, offer in zip(cells, offers, strict=False)]
        for element in self._detail:
            self.add(element)

    def _star(self, shown: Rect, entry: Entry) -> Button:
        corner = shown.cut_top(theme.ICON_BUTTON)[0].cut_right(theme.ICON_BUTTON)[0]
        toggle = self._actions(entry).toggle_star
        return Button(corner, star_action("star", entry.listing.starred, toggle))
