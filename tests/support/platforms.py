"""Marks for tests that not every system can run."""

import sys

import pytest

posix_only = pytest.mark.skipif(
    sys.platform == "win32",
    reason="Windows has no pipes among its files, restricts links, and keeps open files in place",
)
