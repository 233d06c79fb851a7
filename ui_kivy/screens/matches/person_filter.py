"""The dialog that asks whose matches are to be listed."""

from collections.abc import Callable

from core.people.roster import Roster
from core.support.language import _
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.people.known import match_count
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.layer import Host
from ui_kivy.toolkit.widgets.rows import Rows

_ROW = 60


class PersonFilter(Dialog):
    """Offers everyone who has played. ``choose`` gets the name, or None for all of them."""

    closes_on_tap_outside = True

    def __init__(
        self, host: Host, roster: Roster, chosen: str | None, choose: Callable[[str | None], object]
    ) -> None:
        super().__init__(host, focus="people")
        self._people = [None, *(person for person in roster.everyone if person.matches)]
        self._chosen = None if chosen is None else roster.person(chosen)
        self._choose = choose

    def build(self, area: Rect) -> None:
        """Add the list of people."""
        count = len(self._people)
        body = self.add_card(area, _("Whose matches?"), 440, count * _ROW + 16)
        rows = self.add(Rows(body, "people", count, _ROW, self._draw_row, on_open=self._pick))
        rows.select(self._people.index(self._chosen) if self._chosen in self._people else 0)

    def _pick(self, index: int) -> None:
        person = self._people[index]
        self.go_back()
        self._choose(None if person is None else person.name)

    def _draw_row(self, index: int, rect: Rect) -> None:
        person = self._people[index]
        mark, words = rect.inset(theme.GAP, 0).cut_left(44, theme.GAP)
        if person is None:
            icon("people", mark.centre, 14, theme.MUTED)
            text.write(_("Everyone"), words, theme.LABEL)
            return
        draw_avatar(mark.centre, 22, person)
        end, words = words.cut_right(120, theme.GAP)
        text.write(person.name, words, theme.LABEL)
        text.write(match_count(person), end, theme.SMALL, "right")
