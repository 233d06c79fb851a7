"""Plays a stored match with an installed Spielkiste, and reads it back with its command."""

import json
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import spielkiste

COMMAND = Path(sys.executable).with_name("spielkiste")


def output_of(*arguments: str) -> str:
    """Return what the installed command prints."""
    return subprocess.check_output([COMMAND, *arguments], encoding="utf-8")


assert Path(spielkiste.__file__).is_relative_to(sys.prefix), "the checkout was imported"

page = Path(__file__).parents[1] / "ui_web" / "page"
for name in (path.relative_to(page).as_posix() for path in page.rglob("*.*")):
    assert (files("ui_web") / "page" / name).is_file(), f"the page's {name} was not installed"

with spielkiste.open_box() as box:
    match = box.new("madn", players=["yellow:human:Jörg", "red:random"], seed=7)
    while not match.over:
        match.do(match.suggest("clever"))

assert json.loads(output_of("show", match.id, "--json")) == match.view()
assert "Jörg (Gelb, Mensch)" in output_of("--lang", "de", "show", match.id)
# This duel ends within the solved table, so its review needs both the model and the table.
assert json.loads(output_of("analyse", match.id, "--json"))["exact_from"] > 0
print(output_of("--lang", "de", "list"), end="")
