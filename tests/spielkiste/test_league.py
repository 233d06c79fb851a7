"""``spielkiste league``."""

import json
import shutil
from contextlib import closing

import pytest

from eventstore.store import EventStore
from tests.support.clock import stop_clock
from tests.support.league import COMPUTER, won
from tools.release.__main__ import RELEASES


@pytest.fixture
def evenings(folder, monkeypatch):
    with closing(EventStore(folder)) as store:
        stop_clock(monkeypatch, "2024-05-04T23:59")
        won(store, "Ida", "Jörg")
        stop_clock(monkeypatch, "2024-05-05T00:00")
        won(store, "Jörg", "Ida", COMPUTER)
        won(store, "Jörg", "Oma")


def test_the_json_is_best_first_with_exactly_the_promised_keys(cli, evenings):
    code, out, err = cli("league", "--json")
    assert (code, err) == (0, "")
    assert json.loads(out) == [
        {
            "name": "Jörg",
            "played": 3,
            "wins": 2,
            "par": 4 / 3,
            "against": {"Ida": [1, 1], "Oma": [1, 0]},
        },
        {"name": "Ida", "played": 2, "wins": 1, "par": 5 / 6, "against": {"Jörg": [1, 1]}},
        {"name": "Oma", "played": 1, "wins": 0, "par": 1 / 2, "against": {"Jörg": [0, 1]}},
    ]


def test_the_table_is_worded_in_the_users_language(cli, evenings):
    assert " ".join(cli("league").out.splitlines()[1].split()) == "1. Jörg 3 2 1.33 +0.67 1.3 2 1 1"
    assert "-0,50" in cli("--lang", "de", "league").out.splitlines()[3]


@pytest.mark.parametrize("day", ["2024-05-05", "2024-5-5", "5.5.2024", "05.05.2024"])
def test_since_includes_that_local_day(cli, evenings, day):
    rows = json.loads(cli("league", "--since", day, "--json").out)
    assert {row["name"]: row["played"] for row in rows} == {"Jörg": 2, "Ida": 1, "Oma": 1}


def test_an_empty_league_says_what_counts(cli, evenings):
    assert cli("league", "--since", "9999-12-31", "--json") == (0, "[]\n", "")
    assert "two or more people with names" in cli("league", "--since", "2024-05-06").out


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("yesterday", "'yesterday' is not a date"),
        ("", "'' is not a date"),
        ("2024-05", "is not a date"),
        ("2024-05-05T12:00", "is not a date"),
        ("2023-02-29", "The calendar has no day '2023-02-29'"),
        ("2024-13-01", "The calendar has no day"),
        ("0000-01-01", "The calendar has no day"),
    ],
)
def test_a_bad_date_gets_its_cause_and_creates_nothing(cli, folder, day, cause):
    code, out, err = cli("league", "--since", day, "--json")
    assert (code, out, list(folder.glob("*"))) == (2, "", [])
    assert cause in err


def test_the_first_releases_matches_are_in_the_league_after_the_migration(cli, folder):
    shutil.copy(RELEASES / "1.0.0" / "spielkiste.db", folder)
    assert json.loads(cli("league", "--json").out) == [
        {"name": "Ада", "played": 1, "wins": 1, "par": 0.5, "against": {"Jörg": [1, 0]}},
        {"name": "Jörg", "played": 1, "wins": 0, "par": 0.5, "against": {"Ада": [0, 1]}},
    ]
    assert cli("verify").code == 0
