"""Keeps the league's rows in step with the matches, and with who is who."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection

from core.league.lineup import lineup_of, places
from core.league.totals import Totals, totals_of
from core.people.state import People
from eventstore.log.streams import Stream
from eventstore.projections import identities
from eventstore.projections.league import rows, spans
from eventstore.projections.league.rows import Finish, Fixture
from eventstore.projections.league.spans import Span
from eventstore.projections.projection import Folded, Projection, Regrouping


def update(connection: Connection, match: Folded) -> None:
    """Replace a match's fixture. A move after the win writes only if it changes the places."""
    if match.summary.rescore:
        _replace(connection, match.stream, _fixtures([match]))


def forget(connection: Connection, stream: Stream) -> None:
    """Take a match out of the league."""
    _replace(connection, stream, [])


def fill(connection: Connection, matches: Sequence[Folded]) -> None:
    """Add all fixtures first, and then write each sum once."""
    fixtures = _fixtures(matches)
    rows.add_fixtures(connection, fixtures)
    _count(connection, identities.current(connection), fixtures)


def follow(connection: Connection, change: Regrouping) -> None:
    """Count all fixtures afresh: a merge can take a match out, and a split bring it back."""
    fixtures = rows.fixtures_in(connection, range(spans.NEVER))
    rows.remove_people(connection)
    _count(connection, change.after, fixtures)


PROJECTION = Projection(
    name="league",
    version=1,
    tables=(rows.fixtures, rows.finishes, rows.sums),
    update=update,
    forget=forget,
    fill=fill,
    follow=follow,
)


def _fixtures(matches: Iterable[Folded]) -> list[Fixture]:
    return [
        Fixture(match.won_at, match.stream.key, match.summary.placings)
        for match in matches
        if match.summary.placings
    ]


def _replace(connection: Connection, stream: Stream, new: Sequence[Fixture]) -> None:
    stored = rows.fixture_of(connection, stream.key)
    old = [] if stored is None else [stored]
    if old != new:
        people = identities.current(connection)
        rows.remove_match(connection, stream.key)
        rows.add_fixtures(connection, new)
        _count(connection, people, new, in_place_of=old)


def _count(
    connection: Connection,
    people: People,
    fixtures: Sequence[Fixture],
    in_place_of: Sequence[Fixture] = (),
) -> None:
    """Store the finishes of some fixtures, and move the sums of their spans by the difference."""
    rows.add_finishes(
        connection,
        (
            Finish(time, key, person, place)
            for time, key, placings in fixtures
            for person, place in places(lineup_of(placings, people)).items()
        ),
    )
    gained, lost = _by_span(fixtures, people), _by_span(in_place_of, people)
    for span in sorted({*gained, *lost}):
        if gained[span] != lost[span]:
            rows.put_sum(
                connection, span, rows.sum_of(connection, span) + gained[span] - lost[span]
            )


def _by_span(fixtures: Iterable[Fixture], people: People) -> defaultdict[Span, Totals]:
    summed: defaultdict[Span, Totals] = defaultdict(Totals)
    for fixture in fixtures:
        totals = totals_of([lineup_of(fixture.placings, people)])
        for span in spans.containing(fixture.time):
            summed[span].update(totals)
    return summed
