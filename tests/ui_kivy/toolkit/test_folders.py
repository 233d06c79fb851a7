"""Windows's side of the file picker, with stand-ins for what Windows answers."""

import ctypes
import os
import stat
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from ui_kivy.toolkit import folders


class _Entry:
    def __init__(self, path, attributes):
        self.name, self._path, self._attributes = path.name, path, attributes

    def __fspath__(self):
        return str(self._path)

    def stat(self, follow_symlinks=True):
        return SimpleNamespace(st_file_attributes=0 if follow_symlinks else self._attributes)


def test_a_hidden_junction_to_a_visible_folder_is_left_out(tmp_path):
    junction = stat.FILE_ATTRIBUTE_HIDDEN | stat.FILE_ATTRIBUTE_REPARSE_POINT
    entries = [
        _Entry(tmp_path / "Anwendungsdaten", junction),
        _Entry(tmp_path / "OneDrive", stat.FILE_ATTRIBUTE_REPARSE_POINT),
        _Entry(tmp_path / ".ssh", 0),
    ]
    for entry in entries:
        Path(entry).mkdir()
    scan = patch.object(os, "scandir", lambda _folder: nullcontext(entries))
    with scan, patch.object(sys, "platform", "win32"):
        found = folders.listed(tmp_path, [".txt"])
    assert found == [tmp_path / "OneDrive"]


def test_drives_are_named_by_their_kind():
    kinds = {"C:\\": 3, "E:\\": 2}
    kernel = SimpleNamespace(GetDriveTypeW=lambda top: kinds.get(top, 1))
    windows = patch.object(ctypes, "windll", SimpleNamespace(kernel32=kernel), create=True)
    with windows, patch.object(sys, "platform", "win32"):
        found = folders.drives()
    assert list(found.values()) == ["Disk (C:)", "Stick or card (E:)"]
    assert folders.drives() == {}


@pytest.mark.parametrize("way", ["drives", "up"])
def test_the_picker_leads_to_another_drive(ui, tmp_path_factory, monkeypatch, way):
    stick = tmp_path_factory.mktemp("stick")
    (stick / "Tiere.txt").touch()
    monkeypatch.setattr(folders, "drives", lambda: {stick: "E:", stick / "pulled out": "F:"})
    ui.app.last_folder = Path(stick.anchor)
    ui.tap("new hangman", "add", "file", way)
    assert ui.front.entries == [stick, stick / "pulled out"]

    ui.tab_to("files")
    ui.press("down", "down", "enter")
    assert "pulled out cannot be read" in ui.toast
    ui.press("home", "enter")
    assert ui.front.entries == [stick / "Tiere.txt"]
