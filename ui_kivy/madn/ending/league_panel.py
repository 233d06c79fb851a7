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
            return ngettext("Up 1 place", "Up {count} places", self.climb)
        if self.climb < 0:
            return ngettext("Down 1 place", "Down {count} places", -self.climb)
        if self.before.rank == self.after.rank:
            return _("Still in place {rank}", rank=self.after.rank)
        # Only newcomers are ahead, which is no fall.
        return _("Now in place {rank}", rank=self.after.rank)

    @property
    def gain(self) -> Fraction:
        """The points that the match has brought, or cost."""
        return self.after.above_par - (self.before.above_par if self.before else 0)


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
    for shift, row in zip(shifts, rect.inset(8, 6).rows(len(shifts)), strict=True):
        _draw_shift(shift, roster, row)


def _draw_shift(shift: Shift, roster: Roster, row: Rect) -> None:
    gained = shift.gain > 0
    if gained:
        shapes.rounded_rect(row.inset(0, 1), theme.RADIUS, theme.RAISED)
    rank, rest = row.inset(6, 0).cut_left(22, 4)
    avatar, rest = rest.cut_left(32, 6)
    total, rest = rest.cut_right(72, 6)
    gain, rest = rest.cut_right(54, 2)
    name, news = rest.cut_left(rest.width * 0.46, 4)
    lit = theme.ACCENT if gained else theme.MUTED
    text.write(f"{shift.after.rank}.", rank, theme.LABEL.coloured(lit), "right")
    draw_avatar(avatar.centre, min(16, row.height * 0.42), roster.person(shift.after.name))
    text.one_or_two_lines(shift.after.name, name, theme.LABEL)
    _draw_news(shift, news)
    text.write(
        signed(shift.gain),
        gain,
        theme.LABEL.coloured(theme.ACCENT if gained else theme.TEXT),
        "right",
    )
    text.write(_("now {points}", points=signed(shift.after.above_par)), total, theme.SMALL, "right")


def _draw_news(shift: Shift, rect: Rect) -> None:
    mark, words = rect.cut_left(14, 6)
    x, y = mark.centre
    if shift.climb > 0:
        shapes.polygon([(x, y - 5), (x + 6.5, y + 5), (x - 6.5, y + 5)], theme.GOOD)
    elif shift.climb < 0:
        shapes.polygon([(x - 6.5, y - 5), (x + 6.5, y - 5), (x, y + 5)], _FALLEN)
    else:
        words = rect
    text.one_or_two_lines(
        shift.words(), words, Style(15, theme.GOOD, bold=True) if shift.climb > 0 else theme.SMALL
    )
