"""The table of a game with a league: by wins above par, then all others who have played."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from core.league.table import Standing
from core.league.wording import decimal, signed
from core.people.roster import Person, Roster
from core.support.language import _, grouped, ngettext
from eventstore.projections.league.questions import RECENT_RESULTS, League
from eventstore.store import EventStore
from ui_kivy.league.cells import (
    ROW_INSET,
    draw_caption,
    draw_rank_and_avatar,
    draw_unranked,
    name_of,
)
from ui_kivy.league.periods import Period
from ui_kivy.league.sheet import Line, Sheet
from ui_kivy.registry.games import game_ui
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Point, Rect

_ROOMY = 700


class _Columns(NamedTuple):
    """A row, cut up. A narrow one has no room for the mean place."""

    who: Rect
    played: Rect
    won: Rect
    above_par: Rect
    mean_place: Rect | None
    recent: Rect

    @classmethod
    def of(cls, row: Rect) -> "_Columns":
        roomy = row.width >= _ROOMY
        recent, rest = row.inset(ROW_INSET, 0).cut_right(RECENT_RESULTS * (28 if roomy else 23))
        mean_place, rest = rest.cut_right(92 if roomy else 4)
        above_par, rest = rest.cut_right(row.width * (0.19 if roomy else 0.17))
        won, rest = rest.cut_right(56 if roomy else 52)
        played, who = rest.cut_right(68 if roomy else 62)
        return cls(who, played, won, above_par, mean_place if roomy else None, recent)


def league_sheet(store: EventStore, roster: Roster, game: str, period: Period) -> Sheet:
    """Return the league of a period. Below it come those who have only played other matches."""
    league = store.league(period.first_day)
    lines = [_line(league, standing, roster.person(standing.name)) for standing in league.table]
    wins = {score.name: score.points for score in store.high_scores(game)}
    for name in dict.fromkeys([*wins, *store.names_with_statistics(game)]):
        if name not in league.recent:
            lines.append(_outsider(game, roster.person(name), wins.get(name, 0)))
    count = period.count_of(league.matches)
    heading = _draw_heading if league.table else draw_caption
    return Sheet(partial(heading, count), lines, game_ui(game).score_wording()[1])


def _line(league: League, standing: Standing, person: Person) -> Line:
    status = _("Place {rank} of {count}", rank=standing.rank, count=len(league.table))
    if [line.rank for line in league.table[:2]] == [1, 2] and standing.rank == 1:
        has_climbed = league.climbs.get(standing.name, 0) > 0
        status = _("Has just taken the lead") if has_climbed else _("Leads the league")
    rule = _("A win earns points, and a loss costs some.")
    reckoning = ngettext(
        "{name} has won {wins} of {played} match, which makes {points} points.",
        "{name} has won {wins} of {played} matches, which makes {points} points.",
        standing.played,
        name=standing.name,
        wins=grouped(standing.wins),
        played=grouped(standing.played),
        points=signed(standing.above_par),
    )
    return Line(
        person,
        status,
        partial(_draw_row, league, standing, person),
        standing,
        None,
        (rule, reckoning),
    )


def _outsider(game: str, person: Person, wins: int) -> Line:
    status = _("Not in this table")
    won = ngettext("{count} win in all", "{count} wins in all", wins)
    remark = f"{won} · {status}" if wins else status
    return Line(person, status, partial(draw_unranked, name_of(game, person), person, remark))


def _draw_heading(count: str, rect: Rect) -> None:
    columns = _Columns.of(rect)
    draw_caption(count, columns.who.inset(-ROW_INSET, 0))
    text.write(_("Played"), columns.played, theme.SMALL, "centre")
    text.write(_("Wins"), columns.won, theme.SMALL, "centre")
    text.write(_("Points"), columns.above_par, theme.Style(15, bold=True), "centre")
    if columns.mean_place is not None:
        text.write(_("Mean place"), columns.mean_place, theme.SMALL, "centre")
    text.write(_("Last five"), columns.recent, theme.SMALL, "centre")


def _draw_row(league: League, standing: Standing, person: Person, rect: Rect) -> None:
    columns, figure = _Columns.of(rect), theme.Style(21)
    name = draw_rank_and_avatar(columns.who, standing.rank, person).cut_right(16)[1]
    text.one_or_two_lines(person.name, name, theme.HEADING)
    if climb := league.climbs.get(standing.name):
        end = name.x + min(name.width, text.width_of(person.name, theme.HEADING))
        _draw_climb((end + 12, name.centre[1]), climb)
    text.write(grouped(standing.played), columns.played, figure, "centre")
    text.write(grouped(standing.wins), columns.won, theme.HEADING, "centre")
    furthest = max(Fraction(1), league.table[0].above_par, -league.table[-1].above_par)
    _draw_above_par(columns.above_par, standing.above_par, float(standing.above_par / furthest))
    if columns.mean_place is not None:
        text.write(decimal(standing.mean_place, 1), columns.mean_place, figure, "centre")
    slots = columns.recent.columns(RECENT_RESULTS)
    for place, slot in zip(league.recent[standing.name][::-1], slots[::-1], strict=False):
        _draw_place(slot, place)


def _draw_climb(centre: Point, climb: int) -> None:
    # A negative reach turns the triangle over.
    icon("triangle", centre, *((6, theme.GOOD) if climb > 0 else (-6, theme.BAD)))


def _draw_above_par(rect: Rect, above_par: Fraction, share: float) -> None:
    colour = theme.GOOD if share > 0 else theme.BAD if share < 0 else theme.MUTED
    figure, lane = rect.centred(rect.width - 16, 44).cut_top(28, 4)
    text.write(signed(above_par), figure, theme.HEADING.coloured(colour), "centre")
    shapes.rounded_rect(lane, 3, theme.BACKGROUND)
    middle, length = lane.centre[0], abs(share) * lane.width / 2
    if length >= 1:
        bar = lane._replace(x=middle if share > 0 else middle - length, width=length)
        shapes.rounded_rect(bar, 3, colour)
    shapes.block(Rect.around(lane.centre, 2, lane.height + 6), theme.MUTED)


def _draw_place(slot: Rect, place: int) -> None:
    radius = slot.width / 2 - 1.5
    if place == 1:
        shapes.disc(slot.centre, radius, theme.ACCENT)
    else:
        shapes.ring(slot.centre, radius - 0.7, 1.4, theme.mix(theme.RAISED, theme.MUTED, 0.45))
    ink = theme.BACKGROUND if place == 1 else theme.TEXT
    text.write(str(place), slot, theme.Style(14, ink, bold=True), "centre")
