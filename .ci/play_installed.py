"""Plays a stored match with an installed Spielkiste, and reads it back with its command."""

import json
import subprocess
import sys
from pathlib import Path

import spielkiste

COMMAND = Path(sys.executable).with_name("spielkiste")


def output_of(*arguments: str) -> str:
    """Return what the installed command prints."""
    return subprocess.check_output([COMMAND, *arguments], encoding="utf-8")


assert Path(spielkiste.__file__).is_relative_to(sys.prefix), "the checkout was imported"

with spielkiste.open_box() as box:
    match = box.new("madn", players=["yellow:human:Jörg", "red:random"], seed=7)
    while not match.over:
        match.do(match.suggest("clever"))

assert json.loads(output_of("show", match.id, "--json")) == match.view()
assert "Jörg (Gelb, Mensch)" in output_of("--lang", "de", "show", match.id)
print(output_of("--lang", "de", "list"), end="")
