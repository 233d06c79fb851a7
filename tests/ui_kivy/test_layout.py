"""Every screen, at every size and in both languages: nothing clipped, overlapping or too small."""

from itertools import combinations, product

import pytest

from core.support.language import use_language

from tests.support.window import Driver  # isort: skip - it opens the window that scenes need
from tests.support.scenes import SCENES, fill, show
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.control import Control
from ui_kivy.toolkit.widgets.element import Label

SMALLEST = [(800, 480), (480, 800)]
SIZES = [*SMALLEST, (1280, 800), (800, 1280), (1024, 768), (900, 900), (3840, 2160)]


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    ui = Driver(tmp_path_factory.mktemp("layout"))
    fill(ui.app.store)
    yield ui
    ui.close()


@pytest.fixture
def cut_short(monkeypatch):
    """The texts that did not fit even after shrinking."""
    seen = []
    shortened = text.shortened
    monkeypatch.setattr(text, "shortened", lambda *fit: seen.append(fit[0]) or shortened(*fit))
    return seen


def overlap(first: Rect, second: Rect):
    across = min(first.right, second.right) - max(first.x, second.x)
    down = min(first.bottom, second.bottom) - max(first.y, second.y)
    return across > 0.5 and down > 0.5


def faults_of(ui, smallest_target):
    area = ui.app.stack.viewport.area.inset(-0.5)
    for element in ui.front.children:
        if not (area.contains(element.rect[:2]) and area.contains((element.right, element.top))):
            yield f"{label_of(element)} leaves the window"
        if min(element.size) < (smallest_target if isinstance(element, Control) else 0):
            yield f"{label_of(element)} is only {element.size}"
    solid = [child for child in ui.front.children if isinstance(child, Control | Label)]
    for first, second in combinations(solid, 2):
        if overlap(first.rect, second.rect):
            yield f"{label_of(first)} overlaps {label_of(second)}"


def label_of(element):
    return getattr(element, "name", None) or getattr(element, "content", type(element).__name__)


def layout_faults(ui, cut_short, sizes, languages):
    for size, language in product(sizes, languages):
        use_language(language)
        cut_short.clear()
        ui.resize(*size)
        for fault in [*faults_of(ui, 44 if size == (1280, 800) else 40), *cut_short]:
            yield f"{size} {language}: {fault}"


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
def test_a_screen_fits_every_window_in_both_languages(filled, cut_short, scene):
    show(filled, scene, (1280, 800))
    assert list(layout_faults(filled, cut_short, SIZES, ["de", "en"])) == []


@pytest.mark.parametrize("scene", SCENES)
def test_a_screen_fits_the_smallest_windows_and_tab_reaches_its_controls(filled, cut_short, scene):
    show(filled, scene, SMALLEST[0])
    # German has the longer words.
    assert list(layout_faults(filled, cut_short, SMALLEST, ["de"])) == []
    # On the board, Tab selects pieces.
    if scene.startswith(("play", "table_mode")):
        filled.press("escape")
    wanted = {control.name for control in filled.front.controls if control.focusable}
    reached = set()
    for _ in range(len(wanted) + 1):
        filled.press("tab")
        reached |= {control.name for control in filled.front.controls if control.focused}
    assert reached == wanted


def test_text_that_cannot_fit_is_shortened_and_noticed(filled, cut_short):
    filled.app.navigator.go_home()
    filled.front.add(Label(Rect(0, 0, 60, 24), "Donaudampfschifffahrtsgesellschaft"))
    assert cut_short
