"""The league of a period, in any time zone, and what one match changed."""

import time
from contextlib import closing
from datetime import date, datetime, timedelta
from itertools import permutations, product

import pytest

from eventstore.store import EventStore
from tests.support.clock import stop_clock
from tests.support.league import bring_home, table, won

# POSIX counts hours west of Greenwich: these are +14, +5:45, Berlin, UTC, -8 and -12.
ZONES = ["LINT-14", "NPT-5:45", "CET-1CEST,M3.5.0,M10.5.0/3", "UTC0", "PST8", "AOE12"]
TURNS = [date(2023, 12, 31), date(2024, 1, 1), date(2024, 2, 29), date(2024, 3, 31)]
MOMENTS = [
    f"{day + timedelta(days)}T{hour}+00:00"
    for day in TURNS[1:]
    for days, hour in product((-1, 0), ("00:00", "09:59", "10:00", "12:00", "18:15", "23:00"))
] + ["2021-06-15T12:00+00:00", "2026-06-15T12:00+00:00"]


@pytest.fixture
def zone():
    if not hasattr(time, "tzset"):
        pytest.skip("This system cannot change a running program's time zone.")
    with pytest.MonkeyPatch.context() as patch:

        def move_to(name):
            patch.setenv("TZ", name)
            time.tzset()

        yield move_to
    time.tzset()


@pytest.fixture(scope="module")
def years():
    """A store with a duel at each of the moments, and for each its time, its id and its winner."""
    duels, pairs = [], list(permutations(("Ida", "Ole", "Oma"), 2))
    with pytest.MonkeyPatch.context() as patch, closing(EventStore(None)) as store:
        for number, moment in enumerate(MOMENTS):
            stop_clock(patch, moment)
            pair = pairs[number * number % len(pairs)]
            duels.append((datetime.fromisoformat(moment), won(store, *pair).id, pair))
        patch.undo()
        yield store, sorted(duels)


def counted(pairs):
    """Return each name's matches and wins in some duels."""
    names = {name for pair in pairs for name in pair}
    return {
        name: (sum(name in pair for pair in pairs), sum(name == pair[0] for pair in pairs))
        for name in names
    }


def figures(lines):
    return {line.name: (line.played, line.wins) for line in lines}


@pytest.mark.parametrize("name", ZONES)
def test_a_period_begins_at_local_midnight(years, zone, name):
    store, duels = years
    zone(name)
    days = [turn + timedelta(days) for turn in TURNS for days in (-1, 0, 1, 2)]
    for day in [*days, date.min, date(1970, 1, 1), date(2021, 6, 2), date(2026, 7, 1), date.max]:
        pairs = [pair for moment, _id, pair in duels if moment.astimezone().date() >= day]
        league = store.league(day)
        assert (league.matches, figures(league.table)) == (len(pairs), counted(pairs)), day
        for person, places in league.recent.items():
            assert places == [pair.index(person) + 1 for pair in pairs if person in pair][-5:]


def test_a_rebuild_in_another_zone_gives_the_same_rows(years, zone):
    zone(ZONES[0])
    assert years[0].verify() == []


@pytest.mark.parametrize("name", [ZONES[0], ZONES[-1]])
def test_a_change_shows_its_local_years_table_as_it_was_then(years, zone, name):
    store, duels = years
    zone(name)
    for number, (moment, match_id, pair) in enumerate(duels):
        year = moment.astimezone().year
        earlier = [one for then, _id, one in duels[:number] if then.astimezone().year == year]
        change = store.league_change(match_id)
        assert (change.year, change.people) == (year, list(pair))
        assert figures(change.before) == counted(earlier)
        assert figures(change.after) == counted([*earlier, pair])


def test_of_matches_won_at_one_moment_the_later_started_comes_later(box, monkeypatch):
    stop_clock(monkeypatch, "2024-05-05T12:00")
    first, second = won(box, "Ida", "Ole"), won(box, "Ole", "Ida")
    assert figures(box.league_change(first.id).after) == {"Ida": (1, 1), "Ole": (1, 0)}
    assert box.league_change(second.id).before == box.league_change(first.id).after


def day_counted(store):
    """Return the last day of May 2024 since which the store's match is in the league."""
    return max(day for day in range(1, 32) if store.league(date(2024, 5, day)).matches)


def test_a_match_belongs_to_the_day_of_its_win_whatever_happens_later(box, monkeypatch, tmp_path):
    stop_clock(monkeypatch, "2024-05-01T12:00")
    match = table(box, "Ida", "Ole", "Oma")
    stop_clock(monkeypatch, "2024-05-05T12:00")
    bring_home(match)
    stop_clock(monkeypatch, "2024-05-09T12:00")
    bring_home(box.load(match.id), 2).correct_seat("blue", "Opa")
    assert (day_counted(box), box.verify()) == (5, [])
    box.export_match(match.id, tmp_path / "match.spiel")
    with closing(EventStore(None)) as other:
        other.import_match(tmp_path / "match.spiel")
        assert (day_counted(other), other.verify()) == (5, [])


def test_a_win_that_is_taken_back_and_played_again_has_the_later_day(box, monkeypatch):
    stop_clock(monkeypatch, "2024-05-05T12:00")
    match = won(box, "Ida", "Ole", "Oma")
    match.undo(entries=True)
    stop_clock(monkeypatch, "2024-05-09T12:00")
    match.redo()
    assert (day_counted(box), box.verify()) == (9, [])
