"""A favourite is an event that is no move, in every game."""

from contextlib import closing

import pytest

from core.registry.games import GAMES
from eventstore.store import EventStore
from tests.support import collection

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_a_finished_match_keeps_its_star_and_when_it_was_played(box, game):
    match = collection.finished(box, game)
    played, views = box.listing(match.id).played, collection.views(match)
    match.star(True)
    box.rebuild_projections()
    again = box.load(match.id)
    assert (again.timeline.starred, collection.views(again)) == (True, views)
    assert (box.listing(match.id).played, box.verify()) == (played, [])
    again.star(False)
    assert not box.load(match.id).timeline.starred


def test_a_star_outlasts_further_moves_and_is_not_copied(box, game):
    match = collection.unfinished(box, game)
    match.star(True)
    collection.go_on(match, 1)
    assert box.load(match.id).timeline.starred
    assert not match.fork(match.length).timeline.starred
    assert collection.views(box.load(match.id)) == collection.views(match)


def test_a_relatives_further_moves_go_into_the_match_that_was_starred_meanwhile(
    box, game, tmp_path
):
    mine, file = collection.unfinished(box, game), tmp_path / "sent.spiel"
    box.export_match(mine.id, file)
    mine.star(True)
    with closing(EventStore(None)) as there:
        theirs = collection.go_on(there.load(there.import_match(file).id), 2)
        there.export_match(theirs.id, file)
    merged = box.load(box.import_match(file).id)
    assert (merged.id, merged.length, merged.timeline.starred) == (mine.id, theirs.length, True)
    assert (box.count(), box.verify()) == (1, [])
