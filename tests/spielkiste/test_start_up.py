"""Nothing heavy is loaded before it is needed."""

import pytest

SERVICE = {"ui_web", "starlette", "uvicorn"}


def loaded_by(process, *arguments):
    code, out, err = process(*arguments, PYTHONPROFILEIMPORTTIME="1")
    assert code == 0
    return out, {line.rpartition("|")[2].strip().partition(".")[0] for line in err.splitlines()}


@pytest.mark.parametrize("line", ["--help", "--version", "play madn --help"])
def test_help_and_version_load_neither_kivy_nor_the_database(process, folder, line):
    out, loaded = loaded_by(process, *line.split())
    assert "spielkiste" in out
    assert "typer" in loaded
    assert not loaded & {"kivy", "sqlalchemy", "sqlite3", "alembic", *SERVICE}
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("command", ["show", "invite"])
def test_a_terminal_command_loads_no_kivy_alembic_or_service(process, box, command):
    _out, loaded = loaded_by(process, command, box.new("madn").id)
    assert "sqlalchemy" in loaded
    assert not loaded & {"kivy", "alembic", *SERVICE}
