"""Leaves out what needs strace where it cannot run, and says so."""

import warnings

import pytest

from tests.faults.power_cut.strace import obstacle


@pytest.fixture(scope="session")
def tracing():
    """Skip the test unless a program can be traced here."""
    if reason := obstacle():
        message = f"The power cuts and the tests of their recorder are left out: {reason}"
        # Unlike the reason for a skip, a warning is shown without being asked for.
        warnings.warn(message, stacklevel=1)
        pytest.skip(message)
