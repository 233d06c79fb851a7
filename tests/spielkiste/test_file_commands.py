"""``export``, ``import``, ``replay FILE``, ``backup``, ``verify`` and ``rescue``."""

import sys
from contextlib import closing

import pytest

import spielkiste
from core.registry.games import GAMES
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from tests.support import collection
from tests.support.store import sql, tamper


@pytest.fixture(params=GAMES)
def match(request, folder):
    with closing(EventStore(folder)) as box:
        return collection.unfinished(box, request.param)


@pytest.fixture
def file(cli, match, tmp_path):
    path = str(tmp_path / "[b]für Oma.spiel")
    assert cli("export", match.id[:5], path) == (0, "", "")
    return path


@pytest.fixture
def elsewhere(cli, tmp_path):
    return lambda *arguments: cli("--data-dir", str(tmp_path / "elsewhere"), *arguments)


def test_import_prints_each_id_and_goes_on_after_a_bad_file(cli, elsewhere, match, file, tmp_path):
    bad = tmp_path / "bad.spiel"
    bad.write_text("Dear Oma")
    code, out, err = elsewhere("import", str(bad), file, "missing", file)
    assert (code, out.split()) == (1, [match.id] * 2)
    assert err.splitlines() == [
        f"{bad}: Line 1: This is not a line of a Spielkiste match file.",
        "There is no file missing.",
    ]
    assert elsewhere("show", match.id, "--json") == cli("show", match.id, "--json")


def test_import_shows_progress_on_a_terminal(elsewhere, file, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    code, _out, err = elsewhere("import", file)
    assert code == 0
    assert "100%" in err


def test_replaying_a_file_stores_nothing(elsewhere, windows, match, file, tmp_path):
    assert elsewhere("replay", file).code == 0
    ((_folder, intent),) = windows
    assert intent.match.state == match.state
    assert not (tmp_path / "elsewhere").exists()
    assert elsewhere("replay", "missing.spiel") == (1, "", "There is no file missing.spiel.\n")


def test_a_backup_is_a_database(cli, elsewhere, match, folder, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    assert cli("backup", str(tmp_path / "elsewhere" / DATABASE_FILE)) == (0, "", "")
    assert elsewhere("verify") == (0, "1 match checked: all is well.\n", "")
    assert elsewhere("show", match.id) == cli("show", match.id)
    for target in (folder, folder / DATABASE_FILE, tmp_path / "missing" / "copy.db"):
        code, _out, err = cli("backup", str(target))
        assert code == 1
        assert str(target) in err


def test_verify_repairs_what_is_derived_and_rescue_keeps_a_beginning(cli, match, folder):
    sql(folder, "DELETE FROM listings")
    code, _out, err = cli("verify")
    assert (code, match.id in err, "--repair" in err) == (1, True, True)
    assert cli("verify", "--repair").code == 0
    tamper(folder, match, "DELETE FROM events WHERE number = 2")
    code, _out, err = cli("verify", "--repair")
    assert (code, f"{match.id} is damaged at event 2" in err) == (1, True)
    assert cli("verify", cli("rescue", match.id).out.strip()).code == 0


@pytest.mark.parametrize("name", ["\u200b", "Anna\nLena", "Ute\u202e"])
def test_a_name_that_the_window_would_clean_passes_whole(box, cli, elsewhere, tmp_path, name):
    match, file = box.new("hangman", name=name), str(tmp_path / "odd.spiel")
    assert cli("export", match.id, file).code == elsewhere("import", file).code == 0
    assert elsewhere("verify").code == 0
    with spielkiste.open_box(tmp_path / "elsewhere") as other:
        assert other.load(match.id).options["name"] == name
