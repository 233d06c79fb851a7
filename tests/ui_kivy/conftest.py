"""Opens the application for a test, and closes it afterwards."""

import pytest

from tests.support.window import Driver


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
