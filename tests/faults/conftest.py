"""The switch between the short form of the fault runs and the full one."""

import os

import pytest


@pytest.fixture(scope="session")
def full():
    """Whether ``SPIELKISTE_FULL_FAULTS=1`` asks for the full number of faults."""
    return os.environ.get("SPIELKISTE_FULL_FAULTS") == "1"
