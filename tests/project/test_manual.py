"""The examples in the manual do what it says."""

import io
import re
import shlex
import sys
from pathlib import Path

import pytest

from spielkiste.cli.main import main
from ui_kivy.app import launch

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)


def test_the_python_example_prints_what_the_manual_shows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,), (output,) = blocks("python"), blocks("text")
    exec(example, {})
    assert capsys.readouterr().out == output


def test_the_shell_examples_succeed(monkeypatch):
    monkeypatch.setattr(launch, "run_window", lambda _folder, _intent, **_wiring: None)
    lines = "".join(blocks("sh")).replace("\\\n", "").splitlines()
    assert {main(shlex.split(line)[1:]) for line in lines} == {0}


@pytest.mark.skipif(sys.platform != "linux", reason="The application menu is Linux's.")
def test_the_readmes_examples_succeed(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"e\n")))
    lines = re.findall(r"^spielkiste (.*)", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)
    assert [main(shlex.split(line, comments=True)) for line in lines] == [0, 0]
    assert capsys.readouterr().out.count("Erfolglose Rateversuche") == 2
    assert list(tmp_path.glob("applications/*.desktop"))
