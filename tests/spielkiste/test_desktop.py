"""The menu entry, the file type and the icon, in a home folder of the test's own."""

import configparser
import os
import sys
from xml.etree import ElementTree

import pytest

from spielkiste import desktop
from spielkiste.cli.main import main
from spielkiste.default_application import with_default, without_default
from tests.support.platforms import linux_only
from ui_kivy.app import launch
from ui_kivy.app.intent import OpenFile


@pytest.fixture
def shared(tmp_path, monkeypatch):
    monkeypatch.setattr(desktop, "user_data_path", lambda: tmp_path / "share")
    monkeypatch.setattr(desktop, "user_config_path", lambda: tmp_path / "config")
    return tmp_path / "share"


def entry_of(shared):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(shared / "applications" / "spielkiste.desktop", encoding="utf-8")
    return parser["Desktop Entry"]


@linux_only
def test_the_entry_starts_this_installation_for_spiel_files_with_our_icon(shared):
    assert main(["desktop"]) == 0
    entry = entry_of(shared)
    assert entry["Exec"].startswith(f'"{sys.executable}" "-P" "-m" "spielkiste.windowed"')
    assert entry["Exec"].endswith(" open %f")
    (kind,) = ElementTree.parse(shared / "mime" / "packages" / "spielkiste.xml").getroot()
    assert (entry["MimeType"], kind[-1].get("pattern")) == (f"{kind.get('type')};", "*.spiel")
    (icon,) = shared.glob(f"icons/hicolor/*/apps/{entry['Icon']}.png")
    assert icon.read_bytes() == launch.ICON.read_bytes()


@linux_only
def test_a_frozen_program_enters_its_twin_without_a_console(shared, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/spiele/spielkiste")
    assert main(["desktop"]) == 0
    assert entry_of(shared)["Exec"].startswith('"/spiele/spielkiste-window" "--data-dir" ')


@linux_only
def test_a_chosen_data_folder_survives_both_rounds_of_unescaping(shared):
    main(["--data-dir", '/spiele/100% "Oma" $HOME', "desktop"])
    assert r'"--data-dir" "/spiele/100%% \\"Oma\\" \\$HOME"' in entry_of(shared)["Exec"]


@linux_only
def test_removing_leaves_nothing_of_ours(shared):
    main(["desktop"])
    assert main(["desktop", "--remove"]) == 0
    assert not list(shared.rglob("*spielkiste*"))


@pytest.mark.parametrize(
    "others",
    [
        "",
        "[Added Associations]\ntext/plain=a.desktop;\n",
        "[Default Applications]\nimage/png=b.desktop",
    ],
)
@linux_only
def test_it_becomes_the_default_without_any_tool_and_leaves_other_defaults(
    shared, others, monkeypatch
):
    monkeypatch.setenv("PATH", "")
    listed = shared.parent / "config" / "mimeapps.list"
    listed.parent.mkdir()
    listed.write_text(others)
    assert [main(["desktop"]), main(["desktop"])] == [0, 0]
    parser = configparser.ConfigParser()
    parser.read(listed)
    assert parser["Default Applications"][desktop.MIME_TYPE] == "spielkiste.desktop"
    main(["desktop", "--remove"])
    assert set(listed.read_text().splitlines()) == {"[Default Applications]", *others.splitlines()}


def test_the_users_own_choice_of_application_stays():
    chosen = "[Default Applications]\nour/type = editor.desktop;\n"
    for change in (with_default, without_default):
        assert change(chosen, "our/type", "spielkiste.desktop") == chosen


@linux_only
def test_an_existing_icon_cache_is_outdated(shared):
    theme = shared / "icons" / "hicolor"
    (theme / "256x256" / "apps").mkdir(parents=True)
    (theme / "icon-theme.cache").touch()
    for path in (theme / "icon-theme.cache", theme):
        os.utime(path, (1000, 1000))
    main(["desktop"])
    assert theme.stat().st_mtime > (theme / "icon-theme.cache").stat().st_mtime


@linux_only
def test_other_systems_are_told_that_it_is_for_linux(shared, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(desktop.Refused, match="Linux only"):
        desktop.add_to_menu(None)


def test_open_hands_the_file_to_the_window_or_just_opens_it(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(
        launch, "run_window", lambda _folder, intent, **_wiring: opened.append(intent)
    )
    assert [main(["open", str(tmp_path / "a.spiel")]), main(["open"])] == [0, 0]
    assert opened == [OpenFile(tmp_path / "a.spiel"), None]
