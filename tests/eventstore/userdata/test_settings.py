"""The settings file, and the choice of the data folder."""

import json

import pytest

from eventstore.userdata.folder import SETTINGS_FILE, data_folder
from eventstore.userdata.settings import REMEMBERED_NAMES, Settings, load_settings, save_settings


def test_settings_come_back_as_they_were_saved(tmp_path):
    settings = Settings(language="de", volume=0, names=["Zoë"], games={"madn": {"barriers": True}})
    save_settings(tmp_path, settings)
    assert load_settings(tmp_path) == settings
    assert [path.name for path in tmp_path.iterdir()] == [SETTINGS_FILE]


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
