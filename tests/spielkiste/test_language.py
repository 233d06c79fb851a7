"""The choice of language: the option, then the saved setting, then the system."""

import ctypes
import plistlib
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from core.support.language import current_language
from eventstore.userdata.settings import Settings, save_settings
from spielkiste.cli.language import LOCALE_VARIABLES, system_language


@pytest.fixture(autouse=True)
def _no_locale(monkeypatch):
    for variable in LOCALE_VARIABLES:
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize(
    ("option", "saved", "system", "spoken"),
    [
        ([], None, "de_DE.UTF-8", "de"),
        ([], None, "fr_FR.UTF-8", "en"),
        ([], "en", "de_DE.UTF-8", "en"),
        ([], "de", "C", "de"),
        (["--lang", "en"], "de", "de_DE.UTF-8", "en"),
    ],
)
def test_the_most_direct_wish_wins(cli, folder, monkeypatch, option, saved, system, spoken):
    save_settings(folder, Settings(language=saved))
    monkeypatch.setenv("LANG", system)
    cli(*option)
    assert current_language() == spoken


def test_output_is_in_the_chosen_language(cli, box):
    assert "Gelb (Gelb, Mensch)" in cli("--lang", "de", "show", box.new("madn").id).out


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "de_AT.UTF-8", "LC_ALL": ""}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "de:en"}, "de"),
        ({"LANG": "default"}, "en"),
    ],
)
def test_the_environment_names_the_system_language(monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language


@pytest.mark.parametrize(
    ("preferences", "language"),
    [
        (plistlib.dumps({"AppleLanguages": ["de-CH", "en"]}, fmt=plistlib.FMT_BINARY), "de"),
        (plistlib.dumps({"AppleLanguages": ["en-DE", "de"]}), "en"),
        (b"<?xml broken", "en"),
    ],
)
def test_macos_names_it_in_its_preferences(monkeypatch, tmp_path, preferences, language):
    (tmp_path / "Library/Preferences").mkdir(parents=True)
    (tmp_path / "Library/Preferences/.GlobalPreferences.plist").write_bytes(preferences)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_language() == language


@pytest.mark.parametrize(("code", "language"), [(0x0407, "de"), (0x0809, "en"), (0, "en")])
def test_windows_names_it_by_a_code(monkeypatch, code, language):
    windll = Mock(**{"kernel32.GetUserDefaultUILanguage.return_value": code})
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert system_language() == language
