"""The settings file, and the choice of the data folder."""

import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from eventstore.userdata import file_lock
from eventstore.userdata.folder import (
    BROKEN_SETTINGS_FILE,
    SETTINGS_FILE,
    SETTINGS_LOCK_FILE,
    data_folder,
)
from eventstore.userdata.settings import (
    REMEMBERED_NAMES,
    Settings,
    as_stored,
    load_settings,
    save_settings,
)
from tests.support.platforms import posix_only


def test_settings_come_back_as_they_were_saved(tmp_path):
    settings = Settings(language="de", volume=0, names=["Zoë"], games={"madn": {"barriers": True}})
    save_settings(tmp_path, settings)
    assert load_settings(tmp_path) == settings
    assert {path.name for path in tmp_path.iterdir()} == {SETTINGS_FILE, SETTINGS_LOCK_FILE}


def test_no_file_means_the_defaults(tmp_path):
    assert load_settings(tmp_path / "missing") == Settings()


@pytest.mark.parametrize(
    "content", [b"", b'{"volume": 1', b"\xff\xfe\xfd", b"[1]", b"null", b"[" * 100_000], ids=len
)
def test_a_broken_file_means_the_defaults(tmp_path, content):
    (tmp_path / SETTINGS_FILE).write_bytes(content)
    assert load_settings(tmp_path) == Settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_value_costs_only_that_setting(tmp_path, encoding):
    stored = {"volume": 101, "language": "fr", "pace": "fast", "names": [1], "games": []}
    (tmp_path / SETTINGS_FILE).write_text(json.dumps(stored), encoding=encoding)
    assert load_settings(tmp_path) == Settings(pace="fast")


def test_the_keys_of_a_newer_release_survive(tmp_path):
    (tmp_path / SETTINGS_FILE).write_text('{"theme": "dark"}')
    save_settings(tmp_path, load_settings(tmp_path))
    assert json.loads((tmp_path / SETTINGS_FILE).read_text())["theme"] == "dark"


def test_a_broken_file_is_kept_and_the_window_s_values_take_its_place(tmp_path):
    (tmp_path / SETTINGS_FILE).write_text("{")
    save_settings(tmp_path, Settings(volume=1, pace="fast"), as_stored(Settings(volume=1)))
    assert load_settings(tmp_path) == Settings(volume=1, pace="fast")
    assert (tmp_path / BROKEN_SETTINGS_FILE).read_text() == "{"


def test_a_value_that_cannot_be_used_stays_until_that_setting_changes(tmp_path):
    (tmp_path / SETTINGS_FILE).write_text('{"language": "fr", "names": [1]}')
    save_settings(tmp_path, Settings(names=["Ada"]))
    stored = json.loads((tmp_path / SETTINGS_FILE).read_text())
    assert stored == {"language": "fr", "names": ["Ada"]}


def games(**values):
    return {"games": {"one": values}}


@pytest.mark.parametrize(
    ("start", "first", "second", "both"),
    [
        ({}, {"names": ["Ada"]}, {"volume": 5}, {"names": ["Ada"], "volume": 5}),
        ({}, {"volume": 1}, {"volume": 2}, {"volume": 2}),
        ({"language": "de"}, {"language": "en"}, {"language": None}, {}),
        (
            {"names": ["A", "B"]},
            {"names": ["C", "A", "B"]},
            {"names": ["B", "A"]},
            {"names": ["B", "C", "A"]},
        ),
        ({}, {"names": list("ABCDEFGHIJKL")}, {"names": ["Z"]}, {"names": list("ZABCDEFGHIJK")}),
        ({}, games(lists={"A": 1}), games(lists={"B": 2}), games(lists={"A": 1, "B": 2})),
        (games(files=["a"]), games(files=["a", "b"]), games(files=["c"]), games(files=["b", "c"])),
        ({}, games(players=["a", "b"]), games(players=["c"]), games(players=["c"])),
        (games(a=1, b=1), games(a=2, b=1), games(a=1), games(a=2)),
    ],
)
def test_two_windows_keep_each_other_s_changes(tmp_path, start, first, second, both):
    save_settings(tmp_path, Settings(**start))
    for values in (first, second):
        save_settings(tmp_path, Settings(**values), as_stored(Settings(**start)))
    assert load_settings(tmp_path) == Settings(**both)


def test_changes_at_the_same_moment_are_all_stored(tmp_path, monkeypatch):
    monkeypatch.setattr(file_lock, "TIMEOUT_SECONDS", 60)
    names = list("ABCDEFGH")
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: save_settings(tmp_path, Settings(names=[name])), names))
    assert sorted(load_settings(tmp_path).names) == names


def test_a_lock_that_is_not_released_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(file_lock, "TIMEOUT_SECONDS", 0)
    with (
        file_lock.file_lock(tmp_path / SETTINGS_LOCK_FILE),
        pytest.raises(OSError, match=os.strerror(errno.EBUSY)),
    ):
        save_settings(tmp_path, Settings(volume=1))
    assert load_settings(tmp_path) == Settings()


@posix_only
def test_a_link_to_the_settings_stays_one(tmp_path):
    (tmp_path / SETTINGS_FILE).symlink_to("elsewhere.json")
    save_settings(tmp_path, Settings(volume=1))
    assert json.loads((tmp_path / "elsewhere.json").read_text())["volume"] == 1


def test_the_latest_names_are_remembered_once_each():
    settings = Settings()
    for name in [*map(str, range(20)), "15"]:
        settings.remember_name(name)
    assert (settings.names[:3], len(set(settings.names))) == (["15", "19", "18"], REMEMBERED_NAMES)
    assert Settings().names == []


def test_a_chosen_folder_comes_before_the_variable_and_that_before_the_default(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("SPIELKISTE_DATA_DIR", str(tmp_path / "variable"))
    assert data_folder(tmp_path / "chosen") == tmp_path / "chosen"
    assert data_folder() == tmp_path / "variable"
    monkeypatch.delenv("SPIELKISTE_DATA_DIR")
    assert data_folder().name == "spielkiste"
