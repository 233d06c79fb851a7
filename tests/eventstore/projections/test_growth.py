"""Starting, finishing and importing a match do not read the other matches."""

from contextlib import closing
from itertools import count

import pytest

from eventstore.log import ids
from eventstore.projections import chapters
from eventstore.store import EventStore
from tests.support import collection
from tests.support.store import steps

CHAPTER = 50


@pytest.fixture(scope="module")
def boxes(tmp_path_factory):
    """Two boxes in which Ada has played chapters of equal length, and a file from before both."""
    file = tmp_path_factory.mktemp("files") / "old.spiel"
    with (
        pytest.MonkeyPatch.context() as patch,
        closing(EventStore(None)) as few,
        closing(EventStore(None)) as many,
    ):
        few.export_match((old := collection.hangman(few)).id, file)
        few.delete(old.id)
        numbers = count()
        patch.setattr(ids, "new_id", lambda: f"{next(numbers):08}")
        patch.setattr(chapters, "_opens_a_chapter", lambda one: one.endswith(("00", "50")))
        for box, length in (few, CHAPTER), (many, 3 * CHAPTER):
            for _ in range(length):
                box.new("hangman", {"name": "Ada"}).end()
        yield few, many, file


@pytest.mark.parametrize("act", ["start", "finish", "import", "practise"])
def test_a_hundred_more_matches_add_less_than_two_steps_each(boxes, act):
    few, many, file = boxes
    acts = {
        "start": lambda box: box.new("hangman", {}),
        "finish": lambda box: box.new("hangman", {"name": "Ada"}).end(),
        "practise": lambda box: box.new("hangman", {"name": "Ada", "practice": True}).end(),
        "import": lambda box: box.import_match(file),
    }
    assert steps(many, acts[act]) - steps(few, acts[act]) < 2 * 2 * CHAPTER
