"""A box on a real file."""

from contextlib import closing

import pytest

from eventstore.store import EventStore


@pytest.fixture
def folder(tmp_path):
    # Blanks, umlauts and the signs that URLs and Alembic's configuration give a meaning to.
    return tmp_path / "Spiele für 100% #1"


@pytest.fixture
def box(folder):
    with closing(EventStore(folder)) as opened:
        yield opened
