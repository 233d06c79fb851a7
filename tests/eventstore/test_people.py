"""Renames, merges and splits, and the scores and statistics that follow them."""

import shutil
from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.people.avatars import Avatar
from core.support.errors import Refused
from eventstore.store import EventStore
from tests.support.store import DERIVED_TABLES, rows, sql, won, word
from tools.release.__main__ import RELEASES


def known(box):
    return {one.name: (one.matches, *one.aliases) for one in box.people.roster().everyone}


def scores(box, game="hangman"):
    return [(score.name, score.points) for score in box.high_scores(game)]


@pytest.fixture
def three(box):
    for name in "ABC":
        word(box, name)
    return box


@pytest.fixture
def box(folder):
    """A store that may not rebuild, which would hide a projection that has failed to follow."""
    with closing(EventStore(folder, may_wait=False)) as store:
        yield store
        assert store.verify() == []


def test_a_rename_moves_scores_and_statistics_and_rewrites_no_match(box, folder):
    won(box, "Ana")
    word(box, "Ana")
    run = box.new("centipede", {"name": "Ana"})
    run.end()
    before = rows(folder, "events", "matches")
    box.people.rename("Ana", "Anna")
    assert known(box) == {"Anna": (3, "Ana")}
    for game in ("madn", "hangman", "centipede"):
        assert [name for name, _points in scores(box, game)] == ["Anna"]
        assert "Ana" not in box.names_with_statistics(game)
        assert box.statistics(game, "Anna").total["matches"] == 1
    assert rows(folder, "events", "matches") == before


def test_a_streak_runs_through_merged_names_in_the_order_of_play(box):
    for name, wins in zip("AABABABB", [1, 1, 0, 1, 1, 1, 1, 1], strict=True):
        word(box, name, wins)
    assert scores(box) == [("A", 4), ("B", 3)]
    box.people.rename("B", "A")
    assert scores(box) == [("A", 5)]
    assert [tally["wins"] for tally in box.statistics("hangman", "A").recent] == [1, 1, 0, *[1] * 5]
    box.people.split("B")
    assert scores(box) == [("A", 4), ("B", 3)]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("A>B B>C", {"C": (3, "A", "B")}),
        ("A>B B>C B", {"B": (2, "A"), "C": (1,)}),
        ("A>B B>C A", {"A": (1,), "C": (2, "B")}),
        ("A>B C>A", {"B": (3, "A", "C")}),
        ("A>B C>A A", {"A": (1,), "B": (2, "C")}),
        ("A>B B>A", {"A": (2, "B"), "C": (1,)}),
        ("A>B B>C C>A", {"A": (3, "B", "C")}),
        ("A>X X>A", {"A": (1, "X"), "B": (1,), "C": (1,)}),
        ("A>X A", {"A": (1,), "B": (1,), "C": (1,)}),
        ("A>X X>Y B>X", {"Y": (2, "A", "B", "X"), "C": (1,)}),
        ("A>a", {"a": (1, "A"), "B": (1,), "C": (1,)}),
    ],
)
def test_chains_of_renames_and_splits(three, steps, expected):
    for step in steps.split():
        three.people.rename(*step.split(">")) if ">" in step else three.people.split(step)
    assert known(three) == expected
    assert dict(scores(three)) == {name: matches for name, (matches, *_) in expected.items()}


def test_both_names_in_one_match_count_once_and_apart_again(box):
    won(box, "A", players=["yellow:human:A", "red:human:B"])
    apart = {name: box.statistics("madn", name) for name in "AB"}
    box.people.rename("A", "B")
    total = box.statistics("madn", "B").total
    assert (known(box), total["matches"], total["wins"]) == ({"B": (1, "A")}, 1, 1)
    assert total["face 1"] == sum(one.total["face 1"] for one in apart.values())
    box.people.split("A")
    assert {name: box.statistics("madn", name) for name in "AB"} == apart


def test_merged_partners_win_once(box):
    players = ["yellow:human:A", "green:human:A", "red:human:B", "black:human:B"]
    match = box.new("madn", {"players": players, "teams": True, "head_start": 2})
    while not match.over:
        match.do(match.suggest("clever"))
    assert dict(scores(box, "madn")) == {"A": 1, "B": 1}
    box.people.rename("A", "B")
    assert scores(box, "madn") == [("B", 1)]
    assert box.statistics("madn", "B").total["wins"] == 1


def test_a_later_match_under_an_alias_counts_for_the_person_until_it_is_split(three):
    three.people.rename("A", "B")
    word(three, "A")
    assert scores(three) == [("B", 3), ("C", 1)]
    three.people.split("A")
    assert known(three) == {"A": (2,), "B": (1,), "C": (1,)}


def test_a_person_goes_with_the_last_match_unless_an_alias_is_left_to_split(box):
    matches = [word(box, name) for name in "AB"]
    box.people.rename("B", "C")
    for match in matches:
        box.delete(match.id)
    assert (known(box), scores(box)) == ({"C": (0, "B")}, [])
    box.people.split("B")
    assert known(box) == {}


def test_a_corrected_name_moves_the_match_and_a_resumed_one_its_person(box):
    waiting = box.new("hangman", {"name": "A"})
    word(box, "B").rename(name="C")
    assert list(known(box)) == ["C", "A"]
    waiting.do("guess e")
    assert list(known(box)) == ["A", "C"]


def test_stand_ins_and_computers_are_no_people_but_whoever_left_a_seat_is(box):
    word(box, "Player")
    match = box.new("madn", {"players": ["yellow:human", "blue:clever:Robo", "green:human:A"]})
    match.hand_over("green", "human", "B")
    assert (known(box), scores(box)) == ({"A": (1,), "B": (1,)}, [("Player", 1)])


BAD_NAMES = {
    ("B", "yellow"): "is a colour",
    ("B", "Gelb"): "is a colour",
    ("red", "B"): "is a colour",
    ("B", "Player"): "gave no name",
    ("Player", "B"): "gave no name",
    ("B", " "): "cannot be empty",
    ("B", "x" * 41): "at most 40",
    ("B", "\udc80"): "not text",
    ("B", "B"): "that name already",
    ("Z", "B"): "Nobody is called",
    ("b", "C"): "Did you mean .B.",
    ("A", "C"): "another name of .B.",
    ("B",): "has not been merged",
    ("Z",): "Nobody is called",
}


def test_a_bad_name_is_told_and_changes_nothing(three, folder):
    three.people.rename("A", "B")
    before = rows(folder, "people_events", *DERIVED_TABLES)
    for names, cause in BAD_NAMES.items():
        with pytest.raises(Refused, match=cause):
            (three.people.rename if len(names) == 2 else three.people.split)(*names)
    assert rows(folder, "people_events", *DERIVED_TABLES) == before


def test_listing_people_reads_no_match(three, folder):
    statements = []
    three._database._driver.set_trace_callback(statements.append)
    assert len(known(three)) == 3
    tables = {word for statement in statements for word in statement.split()}
    assert "persons" in tables
    assert not tables & {"matches", "events", "appearances", "listings"}


def test_a_backup_holds_the_people(three, tmp_path):
    three.people.rename("A", "B")
    three.people.choose_avatar("C", Avatar("sun", "cat"))
    (tmp_path / "copy").mkdir()
    three.back_up(tmp_path / "copy" / "spielkiste.db")
    with closing(EventStore(tmp_path / "copy")) as copy:
        copy.rebuild_projections()
        assert copy.people.roster().everyone == three.people.roster().everyone
        assert copy.people.roster().person("C").avatar == Avatar("sun", "cat")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE results SET shares = '{}'",
        "DELETE FROM results WHERE name = 'A'",
        "UPDATE tallies SET time = 0",
        "DELETE FROM tallies WHERE name = 'A'",
        "DELETE FROM appearances WHERE person = 'A'",
        "UPDATE persons SET matches = 9",
        "UPDATE identities SET body = x'00'",
        "DROP TABLE identities",
    ],
)
def test_a_merge_over_damaged_projections_rebuilds_them(three, folder, damage):
    sql(folder, damage)
    assert three.verify() != []
    with closing(EventStore(folder)) as patient:
        patient.people.rename("A", "B")
        assert (known(patient)["B"], scores(patient)[0]) == ((2, "A"), ("B", 2))


def test_the_first_release_gains_people(tmp_path):
    with closing(EventStore(shutil.copytree(RELEASES / "1.0.0", tmp_path / "old"))) as old:
        before, best = known(old), scores(old, "madn")
        assert {"Jörg", "Ада"} <= before.keys()
        old.people.rename("Jörg", "Ада")
        assert "Jörg" not in {*known(old), *dict(scores(old, "madn")), *dict(scores(old))}
        assert old.verify() == []
        old.people.split("Jörg")
        assert (known(old), scores(old, "madn")) == (before, best)


NAMES = st.sampled_from("ABCD")


@settings(max_examples=15, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(["win", "lose", "rename", "split", "delete"]), NAMES, NAMES))
)
def test_following_any_history_gives_what_deriving_it_afresh_does(steps):
    with closing(EventStore(None, may_wait=False)) as store:
        played = [word(store, name) for name in "ABC"]
        for step, name, other in steps:
            with suppress(Refused):
                if step == "rename":
                    store.people.rename(name, other)
                elif step == "split":
                    store.people.split(name)
                elif step == "delete" and played:
                    store.delete(played.pop(len(played) // 2).id)
                else:
                    played.append(word(store, name, step == "win"))
        assert sum(matches for matches, *_ in known(store).values()) == len(played)
        assert store.verify() == []


def test_matches_played_in_alternation_leave_everyones_line_as_a_rebuild_would(box):
    pairs = [("Anna", "Ben"), ("Ben", "Carl"), ("Anna", "Dora")]
    matches = [
        box.new("madn", {"players": [f"yellow:human:{one}", f"red:human:{other}"]})
        for one, other in pairs
    ]
    for number in (0, 2, 1, 0, 1):
        matches[number].do(matches[number].suggest("random"))
        assert box.verify() == []
