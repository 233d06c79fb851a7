"""A box, and the command line on the same data folder."""

import os
import subprocess
import sys
from typing import NamedTuple

import pytest

import spielkiste
from eventstore.userdata.folder import data_folder
from spielkiste.cli.main import main
from ui_kivy.app import launch


class Outcome(NamedTuple):
    """How a command ended."""

    code: int
    out: str
    err: str


@pytest.fixture
def folder():
    return data_folder()


@pytest.fixture
def box():
    with spielkiste.open_box() as box:
        yield box


@pytest.fixture
def win(box):
    """Return a function that stores a match which ranks, won by a name."""

    def win(name):
        # Both seats carry the name, so it wins whatever the dice are.
        players = [f"yellow:human:{name}", f"red:human:{name}"]
        match = box.new("madn", players=players, dice="manual")
        while not match.over:
            if match.view()["phase"] == "move":
                match.do(match.suggest("clever"))
            else:
                match.do(_helpful_roll(match.view()))
        return match

    return win


def _helpful_roll(view):
    pieces = view["pieces"]["yellow"]
    if view["turn"] == "red":
        return "roll 1"
    free_goal = max({40, 41, 42, 43} - set(pieces))
    front = max(piece for piece in pieces if piece < free_goal)
    return f"roll {6 if 0 in pieces else min(6, free_goal - front)}"


@pytest.fixture
def windows(monkeypatch):
    """Stand in for the window, and list what it was opened with."""
    opened = []
    monkeypatch.setattr(
        launch, "run_window", lambda *arguments, **_wiring: opened.append(arguments)
    )
    return opened


@pytest.fixture
def cli(capsys, windows):
    """Run the command line in this process."""
    return lambda *arguments: Outcome(main(arguments), *capsys.readouterr())


@pytest.fixture
def process():
    """Run the command line as a program of its own, without a display."""

    def process(*arguments, stdout=subprocess.PIPE, **variables):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
        inherited = {name: value for name, value in os.environ.items() if name not in hidden}
        done = subprocess.run(
            [sys.executable, "-m", "spielkiste", *arguments],
            env=inherited | variables,
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            timeout=120,
        )
        return Outcome(done.returncode, done.stdout, done.stderr)

    return process
