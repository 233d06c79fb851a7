"""A browser and a service on loopback."""

from functools import partial

import pytest

from tests.support.guest import browsing
from tests.support.service import hosting


@pytest.fixture(scope="module")
def _running_browser():
    with browsing() as browser:
        yield browser


@pytest.fixture
def browser(_running_browser):
    yield _running_browser
    _running_browser.clear()


@pytest.fixture
def host(tmp_path):
    with hosting(tmp_path) as host:
        yield host


@pytest.fixture
def visit(browser, host):
    """Return a function that opens a token's page."""
    return partial(browser.visit, host)
