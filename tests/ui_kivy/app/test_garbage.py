"""Collections wait for an idle moment, but not for ever."""

import gc
import weakref

import pytest

from ui_kivy.app.garbage import collect_while_idle, keep_for_good


class Circle:
    """Refers to itself, as a widget does."""

    def __init__(self):
        self.itself = self


@pytest.fixture
def left_behind():
    """A weak reference to garbage that only a full collection finds."""
    thresholds = gc.get_threshold()
    keep_for_good()
    circle = Circle()
    gc.collect()
    reference = weakref.ref(circle)
    del circle
    yield reference
    gc.set_threshold(*thresholds)


def allocate(objects):
    return [[] for _ in range(objects)]


def test_old_garbage_outlasts_the_building_of_a_screen_but_not_the_pause_after_it(left_behind):
    collect_while_idle()
    allocate(400_000)
    assert left_behind() is not None
    collect_while_idle()
    assert left_behind() is None


def test_garbage_is_collected_in_a_window_that_is_never_idle(left_behind):
    for _ in range(20):
        allocate(200_000)
    assert left_behind() is None


@pytest.mark.usefixtures("left_behind")
def test_young_garbage_outlasts_the_building_of_a_screen_but_not_the_pause_after_it():
    reference = weakref.ref(Circle())
    _screen = allocate(20_000)
    assert reference() is not None
    collect_while_idle()
    assert reference() is None
