"""What holds for every test: English, a data folder of its own, and in CI no skipping."""

import gc
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from core.support.language import use_language
from eventstore.maintenance import opening
from spielkiste.cli.language import LOCALE_VARIABLES
from tests.support.empty_database import copy_or_upgrade

# These draw with SDL's off-screen driver, fork, or drop privileges, which takes Linux.
collect_ignore = [] if sys.platform == "linux" else ["ui_kivy", "faults"]


@pytest.fixture(autouse=True, scope="session")
def _away_from_the_user(tmp_path_factory) -> Iterator[None]:
    """Cover the fixtures of wider scope too, which are set up before any test's own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPIELKISTE_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.setenv(LOCALE_VARIABLES[0], "en")
        yield


@pytest.fixture(scope="session")
def _data_folders(tmp_path_factory) -> Path:
    """Hold them apart, because pytest lists all its own folders for each one that it makes."""
    return tmp_path_factory.mktemp("data")


@pytest.fixture(autouse=True)
def _fresh_start(request, _data_folders) -> Iterator[None]:
    # Not the monkeypatch fixture: a test may undo that one.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPIELKISTE_DATA_DIR", tempfile.mkdtemp(dir=_data_folders))
        if not (request.config.getoption("slow") or request.node.get_closest_marker("first_start")):
            patch.setattr(opening, "upgrade", copy_or_upgrade)
        use_language("en")
        yield
        use_language("en")


def pytest_addoption(parser):
    """Offer the switch for the long runs."""
    parser.addoption("--slow", action="store_true", help="also run the tests marked as slow")


def pytest_collection_modifyitems(config, items):
    """Leave the long runs out, unless they are asked for."""
    if not config.getoption("slow"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish():
    """Keep the garbage collector from walking through all imported modules again and again."""
    gc.freeze()


def pytest_terminal_summary(terminalreporter, config):
    """Say what has been left out, and why."""
    if not config.getoption("slow"):
        terminalreporter.line("The long runs are left out. Add --slow for them.", yellow=True)
    reasons = {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reasons):
        terminalreporter.line(reason, yellow=True)


def pytest_sessionfinish(session):
    """Fail a CI run that skipped anything: there, a missing tool must not look like success."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skipped = reporter.stats.get("skipped", [])
    if os.environ.get("CI") == "true" and skipped:
        reporter.line("")
        for report in skipped:
            reporter.line(f"Skipped, which CI does not allow: {report.nodeid}", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
