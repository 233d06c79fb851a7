"""The base of dialogs that offer people as tiles, a page at a time."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import ceil

from core.people.roster import Person
from core.support.language import _
from ui_kivy.people.buttons import PersonTile
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Label

_TILE = 140
_FEWEST_COLUMNS = 4
_MOST_COLUMNS = 5
_MOST_ROWS = 3
# What the card, its title and the row of buttons take of the window.
_FRAME_WIDTH, _FRAME_HEIGHT = 44, 190


class TileDialog(Dialog):
    """Shows people as tiles, above a row of buttons."""

    closes_on_tap_outside = True
    _page = 0

    def add_tiles(
        self,
        area: Rect,
        title: str,
        people: Sequence[Person],
        choose: Callable[[str], object],
        current: str = "",
        dimmed: Collection[str] = (),
    ) -> Rect:
        """Add the card with a page of tiles, and return the row that is left for buttons."""
        step = _TILE + theme.GAP
        wanted = _FEWEST_COLUMNS if len(people) <= 2 * _FEWEST_COLUMNS else _MOST_COLUMNS
        columns = min(wanted, max(1, round((area.width - _FRAME_WIDTH) / step)))
        most_rows = min(_MOST_ROWS, max(1, int((area.height - _FRAME_HEIGHT) / step + 0.1)))
        rows = min(most_rows, max(1, ceil(len(people) / columns)))
        width, height = columns * step - theme.GAP, rows * step + theme.BUTTON_HEIGHT + 4
        row, grid = self.add_card(area, title, width, height).cut_bottom(theme.BUTTON_HEIGHT, 16)
        pages = max(1, ceil(len(people) / (columns * rows)))
        self._page %= pages
        shown = people[self._page * columns * rows :]
        for cell, person in zip(grid.grid(columns, rows, theme.GAP), shown, strict=False):
            name = person.name
            action = Action(f"person {name}", name, partial(choose, name))
            self.add(
                PersonTile(cell, action, person, chosen=name == current, dimmed=name in dimmed)
            )
        free = [one for one in self.controls if isinstance(one, PersonTile) and not one.dimmed]
        if free and not self.focus:
            self.focus = max(free, key=lambda tile: tile.chosen).name
        if not people:
            note = _("Nobody is here yet. A name is entered once, and then chosen with one tap.")
            self.add(Label(grid.inset(theme.MARGIN, 0), note, theme.DETAIL, "centre"))
        if pages > 1:
            corner, row = row.cut_right(120, theme.GAP)
            label = _("More ({page}/{pages})", page=self._page + 1, pages=pages)
            self.add(Button(corner, Action("more", label, self._turn_page)))
        return row

    def _turn_page(self) -> None:
        self._page += 1
        self.focus = "more"
        self.rebuild()
