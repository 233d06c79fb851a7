"""What a match has changed in the league, for each person in it."""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from core.league.table import Standing, climbs
from core.league.wording import signed
from core.people.roster import Roster
from core.support.language import _, ngettext
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.theme import Style

if TYPE_CHECKING:
    from eventstore.projections.league.questions import LeagueChange

_FALLEN = theme.mix(theme.DANGER, theme.WHITE, 0.3)


class Shift(NamedTuple):
    """A person's line before a match, if they had one, and after it, with the ranks gained."""

    before: Standing | None
    after: Standing
    climb: int

    def words(self) -> str:
        """Say what has become of the rank."""
        if self.before is None:
            return _("New in the table")
        if self.after.rank == 1:
            return _("Now on top") if self.climb else _("Stays on top")
        if self.climb > 0:
            return ngettext("Up one place", "Up {count} places", self.climb)
        if self.climb < 0:
            return ngettext("Down one place", "Down {count} places", -self.climb)
        return _("Same place") if self.before.rank == self.after.rank else _("Overtaken")


def shifts_of(change: "LeagueChange") -> list[Shift]:
    """Return the shifts of a match's people, in the table's new order."""
    before = {line.name: line for line in change.before}
    risen = climbs(change.before, change.after)
    return [
        Shift(before.get(line.name), line, risen.get(line.name, 0))
        for line in change.after
        if line.name in change.people
    ]


def draw_shifts(shifts: list[Shift], roster: Roster, rect: Rect) -> None:
    """Draw a row for each person; those who have gained stand out."""
    shapes.rounded_rect(rect, theme.PANEL_RADIUS, theme.PANEL)
    for shift, row in zip(shifts, rect.inset(8, 6).rows(len(shifts)), strict=True):
        _draw_shift(shift, roster, row)


def _draw_shift(shift: Shift, roster: Roster, row: Rect) -> None:
    former = Fraction() if shift.before is None else shift.before.above_par
    gained = shift.after.above_par > former
    if gained:
        shapes.rounded_rect(row.inset(0, 1), theme.RADIUS, theme.RAISED)
    rank, rest = row.inset(8, 0).cut_left(26, 6)
    avatar, rest = rest.cut_left(34, 8)
    now, rest = rest.cut_right(62)
    arrow, rest = rest.cut_right(20)
    then, rest = rest.cut_right(48, 4)
    name, news = rest.cut_left(rest.width * 0.4, 4)
    lit = theme.ACCENT if gained else theme.MUTED
    text.write(f"{shift.after.rank}.", rank, theme.LABEL.coloured(lit), "right")
    draw_avatar(avatar.centre, min(17, row.height * 0.42), roster.person(shift.after.name))
    text.write(shift.after.name, name, theme.LABEL)
    _draw_news(shift, news)
    text.write(signed(former), then, theme.SMALL, "right")
    icon("next", arrow.centre, 6, theme.MUTED)
    figure = Style(20, theme.ACCENT if gained else theme.TEXT, bold=True)
    text.write(signed(shift.after.above_par), now, figure, "right")


def _draw_news(shift: Shift, rect: Rect) -> None:
    mark, words = rect.cut_left(14, 6)
    x, y = mark.centre
    if shift.climb > 0:
        shapes.polygon([(x, y - 5), (x + 6.5, y + 5), (x - 6.5, y + 5)], theme.GOOD)
    elif shift.climb < 0:
        shapes.polygon([(x - 6.5, y - 5), (x + 6.5, y - 5), (x, y + 5)], _FALLEN)
    else:
        icon("less" if shift.before else "more", mark.centre, 7, theme.MUTED)
    text.write(
        shift.words(), words, Style(15, theme.GOOD, bold=True) if shift.climb > 0 else theme.SMALL
    )
