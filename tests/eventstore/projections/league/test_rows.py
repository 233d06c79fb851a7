"""The league's rows: damage is noticed, and no question reads more as matches pile up."""

from contextlib import closing
from datetime import date, timedelta

import pytest

from eventstore.store import EventStore
from tests.support.clock import stop_clock
from tests.support.league import bring_home, table, won
from tests.support.store import sql, steps

TODAY = date(2024, 11, 20)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE league_sums SET totals = CAST('[]' AS BLOB)",
        "UPDATE league_finishes SET place = 3",
        "UPDATE league_fixtures SET time = time + 1",
        "DELETE FROM league_fixtures",
        "DROP TABLE league_sums",
    ],
)
def test_verify_finds_a_wrong_row_and_a_question_mends_it(box, folder, damage):
    won(box, "Ida", "Ole")
    sound = box.league()
    sql(folder, damage)
    assert box.verify() != []
    assert (box.league(), box.verify()) == (sound, [])


@pytest.fixture(scope="module")
def stores():
    """Two stores with a duel every tenth day up to today, one of them for ten times as long."""
    with (
        pytest.MonkeyPatch.context() as patch,
        closing(EventStore(None)) as few,
        closing(EventStore(None)) as many,
    ):
        for store, count in (few, 12), (many, 120):
            for ago in reversed(range(count)):
                stop_clock(patch, f"{TODAY - timedelta(10 * ago)}T12:00")
                won(store, "Ida", "Ole")
        yield few, many


ACTS = {
    "month": lambda store: store.league(TODAY.replace(day=1)),
    "year": lambda store: store.league(TODAY.replace(month=1, day=1)),
    "all time": lambda store: store.league(),
    "change": lambda store: store.league_change(store.matches(limit=1)[0].id),
}


@pytest.mark.parametrize("act", ACTS)
def test_a_question_takes_no_more_steps_with_ten_times_the_matches(stores, act):
    few, many = (steps(store, ACTS[act]) for store in stores)
    assert many < 1.05 * few


def test_a_move_after_the_win_that_changes_no_place_leaves_the_rows_alone(box, folder):
    match = bring_home(table(box, "Ida", "Ole", "Oma"))
    for name in ("league_fixtures", "league_finishes", "league_sums"):
        sql(
            folder,
            f"CREATE TRIGGER no_{name} BEFORE INSERT ON {name} BEGIN SELECT RAISE(ABORT, ''); END",
        )
    match.do("roll 1")
    assert box.verify() == []
