"""``spielkiste people``."""

import json
from contextlib import closing

import pytest

from eventstore.store import EventStore
from spielkiste.cli.main import main
from tests.support.store import sql, word


@pytest.fixture
def people(tmp_path, capsys):
    with closing(EventStore(tmp_path)) as store:
        for name in ("Ana", "Anna", "Anna", "Player"):
            word(store, name)

    def run(*arguments):
        code = main(["--data-dir", str(tmp_path), "people", *arguments])
        return code, *capsys.readouterr()

    return run


def test_merging_and_splitting_as_json(people):
    apart = [
        {"name": "Anna", "aliases": [], "matches": 2},
        {"name": "Ana", "aliases": [], "matches": 1},
    ]
    merged = {"name": "Anna", "aliases": ["Ana"], "matches": 3}
    assert json.loads(people("list", "--json")[1]) == apart
    assert json.loads(people("rename", "Ana", "Anna", "--json")[1]) == merged
    assert json.loads(people("list", "--json")[1]) == [merged]
    assert json.loads(people("split", "Ana", "--json")[1]) == apart[1]
    assert json.loads(people("list", "--json")[1]) == apart


def test_each_change_says_what_it_did(people):
    assert people("rename", "Ana", "Anna") == (0, "Ana has been merged into Anna.\n", "")
    assert people("rename", "Anna", "Anni")[1] == "Anna is now called Anni.\n"
    assert people("list")[1].splitlines()[1].split() == ["Anni", "3", "Ana,", "Anna"]
    assert people("split", "Ana")[1] == "Ana is a person of their own again.\n"


def test_a_bad_name_is_refused_with_its_cause(people):
    before = people("list")
    code, printed, complaint = people("rename", "Ana", "red")
    assert (code, printed) == (1, "")
    assert "is a colour" in complaint
    assert people("list") == before


def test_a_damaged_record_is_told_beside_the_list(people, tmp_path):
    sql(tmp_path, "INSERT INTO people_events VALUES (1, 0, x'00', 0)")
    _code, printed, complaint = people("list", "--json")
    assert len(json.loads(printed)) == 2
    assert "people is damaged at event 1" in complaint
