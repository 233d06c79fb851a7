"""The examples in the manual do what it says."""

import re
import shlex
from pathlib import Path

from spielkiste.cli.main import main
from ui_kivy import launch

MANUAL = (Path(__file__).parents[2] / "docs" / "interface.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)


def test_the_python_example_prints_what_the_manual_shows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,), (output,) = blocks("python"), blocks("text")
    exec(example, {})
    assert capsys.readouterr().out == output


def test_the_shell_examples_succeed(monkeypatch):
    monkeypatch.setattr(launch, "run_window", lambda _folder, _intent: None)
    lines = "".join(blocks("sh")).replace("\\\n", "").splitlines()
    assert {main(shlex.split(line)[1:]) for line in lines} == {0}
