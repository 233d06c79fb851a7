"""Where ``export`` and ``backup`` write to."""

import os
import sys

import pytest

import spielkiste
from eventstore.userdata.folder import DATABASE_FILE


@pytest.fixture(params=["export", "backup"])
def command(request, box):
    match = box.new("madn")
    return ("export", match.id) if request.param == "export" else ("backup",)


def test_a_dash_is_standard_output(cli, process, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with (tmp_path / "redirected").open("wb") as stdout:
        assert process(*command, "-", stdout=stdout) == (0, None, "")
    assert not (tmp_path / "-").exists()
    assert cli(*command, "./-") == (0, "", "")
    assert (tmp_path / "redirected").read_bytes() == (tmp_path / "-").read_bytes()


def test_a_reader_that_has_gone_gets_no_complaint(process, command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as stdout:
        assert process(*command, "-", stdout=stdout).err == ""


def test_a_terminal_is_shown_a_match_but_no_database(cli, box, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "madn.table-set" in cli("export", box.new("madn").id, "-").out
    refusal = "Send the output to a file or another program, or name a file.\n"
    assert cli("backup", "-") == (1, "", refusal)


def test_another_data_folder_s_database_stays(cli, command, tmp_path):
    spielkiste.open_box(tmp_path / "other").close()
    database = tmp_path / "other" / DATABASE_FILE
    before = database.read_bytes()
    refusal = f"{database} is one of a data folder's own files. Name another file.\n"
    assert cli(*command, str(database)) == (1, "", refusal)
    assert database.read_bytes() == before
