"""A service on loopback, with a data folder of its own."""

from contextlib import ExitStack

import pytest

from eventstore.userdata.folder import LOG_FILE
from tests.support.service import hosting


@pytest.fixture
def host_with(tmp_path):
    """Return a function that starts a service with other limits. It must meet no surprise."""
    with ExitStack() as stack:
        yield lambda **limits: stack.enter_context(hosting(tmp_path, **limits))
    log = tmp_path / LOG_FILE
    assert "Traceback" not in (log.read_text("utf-8") if log.exists() else "")


@pytest.fixture
def host(host_with):
    return host_with()
