"""What each release stored still opens, and what it offered is still there."""

import json
import shutil
from dataclasses import asdict
from importlib.metadata import version
from typing import get_args

import pytest

import spielkiste
from core.engine.events import SHARED_EVENTS
from core.people.events import PeopleEvent
from core.registry.games import every_game
from eventstore.userdata.settings import load_settings
from tests.support.store import sql
from tools.release.__main__ import RELEASES, freeze
from tools.release.interface import promises
from tools.release.readings import read_all, read_household, run_command


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request, tmp_path):
    """Return a copy, because opening a database may migrate it."""
    return shutil.copytree(request.param, tmp_path / "release")


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text("utf-8"))


def as_far_as(found, expected):
    """Return JSON without the keys that it has gained since."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: as_far_as(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(as_far_as, found, expected))
    return found


def test_this_version_is_frozen():
    assert (RELEASES / version("spielkiste")).is_dir(), "Run python -m tools.release"


@pytest.mark.parametrize("part", ["list", "scores", "matches"])
def test_the_database_shows_what_it_showed(release, expected, part):
    assert as_far_as(read_all(release)[part], expected[part]) == expected[part]


def test_the_database_verifies_and_its_unfinished_matches_go_on(release, expected):
    unfinished = [row for row in expected["list"] if not row["over"]]
    assert {row["game"] for row in unfinished} == set(expected["scores"])
    with spielkiste.open_box(release) as box:
        for row in unfinished:
            match = box.load(row["id"])
            match.do(match.choices()[0])
            if match.game == "centipede":
                match.advance(1)
            assert match.length == row["length"] + 1
    run_command(release, "verify")


def test_the_match_files_replay_and_score_the_same_in_another_box(release, expected, tmp_path):
    run_command(tmp_path / "other", "import", *map(str, release.glob("*.spiel")))
    found = read_all(tmp_path / "other")
    for part in ("matches", "scores"):
        assert as_far_as(found[part], expected[part]) == expected[part]


def test_the_match_files_are_recognised_as_what_the_database_holds(release, expected):
    run_command(release, "import", *map(str, release.glob("*.spiel")))
    assert as_far_as(read_all(release)["list"], expected["list"]) == expected["list"]


def test_the_settings_are_kept(release, expected):
    assert as_far_as(asdict(load_settings(release)), expected["settings"]) == expected["settings"]


@pytest.mark.parametrize(
    "file", sorted(RELEASES.glob("*/household.json")), ids=lambda file: file.parent.name
)
def test_the_people_the_lists_and_the_guests_links_give_what_they_gave(file, tmp_path):
    expected = json.loads(file.read_text("utf-8"))
    found = read_household(shutil.copytree(file.parent, tmp_path / "release"))
    assert as_far_as(found, expected) == expected


def test_nothing_has_left_the_public_interface(release):
    promised = set((release / "interface.txt").read_text("utf-8").splitlines())
    assert promised - promises() == set()


@pytest.mark.slow
def test_the_next_release_would_be_frozen_with_every_type_of_event(tmp_path):
    freeze(tmp_path / "next")
    query = "SELECT payload FROM events UNION SELECT payload FROM people_events"
    stored = {json.loads(payload)["type"] for (payload,) in sql(tmp_path / "next", query)}
    of_games = [event for game in every_game() for event in game.rules.event_types]
    known = [*of_games, *SHARED_EVENTS, *get_args(PeopleEvent)]
    assert stored == {event.model_fields["type"].default for event in known}
