"""The league since a day, and what one match changed. Neither reads more rows as the years pass."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import NamedTuple

from sqlalchemy import Connection

from core.league.lineup import Exclusion, exclusion, lineup_of, places
from core.league.table import Standing, climbs, table_of
from core.league.totals import MATCHES, Totals, totals_of
from core.people.state import People
from eventstore.log.streams import Stream
from eventstore.projections import identities
from eventstore.projections.league import rows, spans
from eventstore.projections.league.rows import Fixture
from eventstore.projections.projection import StaleRowError
from eventstore.sqlite.schema import as_datetime

RECENT_RESULTS = 5

# Beyond these days, not every system knows its own time zone.
_FIRST_LOCAL_DAY, _LAST_LOCAL_DAY = date(1970, 1, 3), date(3000, 1, 1)


class League(NamedTuple):
    """The league of a period.

    Attributes:
        matches: How many matches count.
        table: Everyone in them, best first.
        recent: Each person's last places in them, oldest first.
        climbs: By how many ranks the last of them has moved those who were in the table before.
    """

    matches: int
    table: list[Standing]
    recent: dict[str, list[int]]
    climbs: dict[str, int]


class LeagueChange(NamedTuple):
    """What a match did to the league of the year in which it was won.

    Attributes:
        year: That year, by the local calendar.
        people: Whom it counts for, by their places in it.
        before: The table of the matches won before it.
        after: The same with this one.
    """

    year: int
    people: list[str]
    before: list[Standing]
    after: list[Standing]


def since(connection: Connection, day: date | None) -> League:
    """Return the league from the local beginning of a day on, or of all time."""
    people = identities.current(connection)
    start = 0 if day is None else _beginning_of(day)
    totals = _since(connection, people, start) if start else rows.sum_of(connection, spans.ALL_TIME)
    table = table_of(totals)
    last = {
        line.name: rows.last_finishes(connection, line.name, min(line.played, RECENT_RESULTS))
        for line in table
    }
    recent = {name: [finish.place for finish in finishes] for name, finishes in last.items()}
    if not table:
        return League(0, table, recent, {})
    latest = max(finish for finishes in last.values() for finish in finishes)
    if (fixture := rows.fixture_of(connection, latest.match_key)) is None:
        raise StaleRowError
    before = table_of(totals - _totals([fixture], people))
    return League(totals[MATCHES], table, recent, climbs(before, table))


def change_by(connection: Connection, stream: Stream) -> LeagueChange | Exclusion:
    """Return what a match that ranks has changed, or why it is not in the league."""
    people, fixture = identities.current(connection), rows.fixture_of(connection, stream.key)
    if fixture is None:
        return Exclusion.NO_WINNER
    lineup = lineup_of(fixture.placings, people)
    if reason := exclusion(lineup):
        return reason
    year = _local_day(fixture.time).year
    midnight = spans.next_midnight(fixture.time)
    that_day = rows.fixtures_in(connection, range(fixture.time, midnight))
    later = _totals((other for other in that_day if other > fixture), people)
    after = _since(connection, people, _beginning_of(date(year, 1, 1)))
    after -= later + _onwards(connection, midnight)
    before = after - totals_of([lineup])
    return LeagueChange(year, list(places(lineup)), table_of(before), table_of(after))


def _since(connection: Connection, people: People, start: int) -> Totals:
    """Return the sums from the nearest midnight in UTC, corrected by the matches in between."""
    midnight = spans.nearest_midnight(start)
    between = _totals(rows.fixtures_in(connection, range(*sorted((start, midnight)))), people)
    onwards = _onwards(connection, midnight)
    return onwards + between if start < midnight else onwards - between


def _onwards(connection: Connection, midnight: int) -> Totals:
    return sum(
        (rows.sum_over(connection, stretch) for stretch in spans.onwards(midnight)), Totals()
    )


def _totals(fixtures: Iterable[Fixture], people: People) -> Totals:
    return totals_of(lineup_of(fixture.placings, people) for fixture in fixtures)


def _beginning_of(day: date) -> int:
    zone = None if _FIRST_LOCAL_DAY <= day <= _LAST_LOCAL_DAY else UTC
    return max(0, int(datetime(day.year, day.month, day.day, tzinfo=zone).timestamp()) * 10**6)


def _local_day(time: int) -> date:
    moment = as_datetime(time)
    is_local = _FIRST_LOCAL_DAY <= moment.date() <= _LAST_LOCAL_DAY
    return (moment.astimezone() if is_local else moment).date()
