"""A seeded monkey taps, types and drags, from every screen on. Nothing may break or trap it."""

import random
import shutil
from contextlib import closing

import pytest

from core.support.errors import Refused
from core.support.language import use_language
from eventstore.store import EventStore

from tests.support.window import Driver  # isort: skip - it opens the window that scenes need
from tests.support.scenes import SCENES, fill, show
from ui_kivy.toolkit import folders

SIZES = [(800, 480), (480, 800), (1280, 800)]
KEYS = """space enter escape tab shift+tab left right up down home end pageup pagedown backspace
    delete f1 1 2 3 6 e h p ctrl+z ctrl+y ctrl+a""".split()  # noqa: SIM905
TEXTS = ["e", "ß", "Oma", " ", "Ада", "[b]", "x" * 60, "😀", "a;b"]


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("filled")
    with closing(EventStore(folder)) as store:
        fill(store)
    return folder


@pytest.fixture
def cage(filled, tmp_path, monkeypatch):
    """The window on a copy of a full box. The file picker cannot leave the test's folder."""
    listed = folders.listed

    def listed_inside(folder, suffixes):
        if not folder.is_relative_to(tmp_path):
            raise Refused("This folder is out of bounds.")
        return listed(folder, suffixes)

    monkeypatch.setattr(folders, "listed", listed_inside)
    # The off-screen window is shared by all tests, and must keep its size.
    monkeypatch.setattr("ui_kivy.screens.home.toggle_fullscreen", lambda: None)
    monkeypatch.setenv("HOME", str(tmp_path))
    with closing(Driver(shutil.copytree(filled, tmp_path / "box"))) as ui:
        monkeypatch.setattr(ui.app.navigator, "quit", ui.app.navigator.go_home)
        yield ui


def point_in(rect, chance):
    return chance.uniform(rect.x, rect.right), chance.uniform(rect.y, rect.bottom)


def act(ui, chance):
    targets = [control.rect for control in ui.front.controls]
    first, second = (
        point_in(chance.choice(targets or [ui.app.stack.viewport.area]), chance) for _ in range(2)
    )
    weights = {
        lambda: ui.tap_at(first): 45,
        lambda: ui.double_tap_at(first): 3,
        lambda: ui.drag(first, second): 5,
        lambda: ui.tap_at(first, "scrollup"): 2,
        lambda: ui.press(chance.choice(KEYS)): 22,
        lambda: ui.type(chance.choice(TEXTS)): 8,
        lambda: ui.wait(chance.choice([0.1, 0.4, 1.5])): 12,
        lambda: ui.resize(*chance.choice(SIZES)): 2,
        lambda: (ui.tell("on_minimize"), ui.wait(), ui.tell("on_restore")): 1,
    }
    chance.choices(list(weights), list(weights.values()))[0]()


def let_loose(ui, scene, steps):
    chance = random.Random(scene)
    show(ui, scene, (1280, 800))
    use_language(chance.choice(["de", "en"]))
    ui.resize(*chance.choice(SIZES))
    for _step in range(steps):
        act(ui, chance)
        assert ui.front.controls, f"{type(ui.front).__name__} offers nothing to tap"
    ui.app.navigator.go_home()
    ui.wait_until(lambda: not ui.app.jobs.busy)


def test_from_the_home_screen(cage):
    let_loose(cage, "home", 200)
    assert cage.app.store.verify() == []


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
def test_from_every_screen(cage, scene):
    let_loose(cage, scene, 60)
