"""Opens the application for a test, and closes it afterwards."""

import pytest

from tests.support.window import Driver
from ui_kivy.toolkit.drawing import text


@pytest.fixture
def launch(tmp_path):
    """Return a function that starts the application, closing the one before."""
    running = []

    def start(intent=None, folder=tmp_path, **options):
        while running:
            running.pop().close()
        running.append(Driver(folder, intent, **options))
        return running[0]

    yield start
    for driver in running:
        driver.close()


@pytest.fixture
def ui(launch):
    """The application on its home screen, with an empty data folder."""
    return launch()


@pytest.fixture
def written(monkeypatch):
    """Every line of text that is drawn from now on."""
    lines, write = [], text.write

    def spy(line, *how, **options):
        lines.append(line)
        write(line, *how, **options)

    monkeypatch.setattr(text, "write", spy)
    return lines


@pytest.fixture
def drawn(monkeypatch):
    """The same lines as they reach the screen: fitted, made readable, and from left to right."""
    lines, texture = [], text._texture
    monkeypatch.setattr(text, "_texture", lambda *line: lines.append(line[0]) or texture(*line))
    return lines


@pytest.fixture
def redrawn(ui, written):
    """Return a function that draws the front layer again, and returns its lines of text."""

    def redraw():
        written.clear()
        ui.front.rebuild()
        return list(written)

    return redraw
