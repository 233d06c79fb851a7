"""A fork with chance of its own is stored, replayed and audited like any match."""

import pytest

from core.centipede.ghost import Ghost
from core.engine.audit import IllegalEvent
from core.engine.events import Reseeded
from core.registry.matches import audit
from core.support.errors import Refused
from eventstore.store import EventStore
from tests.support.collection import centipede, go_on, hangman, madn, unfinished, views


@pytest.mark.parametrize("game", ["madn", "centipede"])
def test_it_shares_the_past_and_travels_as_a_file(box, tmp_path, game):
    source = unfinished(box, game)
    fork = source.fork(37, fresh=True)
    assert fork.game.view(fork.state) == source.game.view(source.state_at(37))
    go_on(fork, 70)
    box.export_match(fork.id, tmp_path / "fork.spiel")
    elsewhere = EventStore(None)
    received = elsewhere.load(elsewhere.import_match(tmp_path / "fork.spiel").id)
    assert views(received) == views(box.load(fork.id)) == views(fork)
    assert views(go_on(fork.fork(50), 5)) == views(go_on(received.fork(50), 5))
    assert box.verify() == []


def test_two_of_them_differ(box):
    source = madn(box)
    assert views(go_on(source.fork(9, fresh=True), 60)) != views(
        go_on(source.fork(9, fresh=True), 60)
    )


def test_going_back_before_the_fork_does_not_bring_the_old_dice_back(box):
    source = madn(box, 200)
    fork = source.fork(200, fresh=True)
    keys = fork.state.table.dice_key, source.state.table.dice_key
    for _ in range(8):
        fork.undo()
    assert fork.state.table.dice_key == keys[0] != keys[1]
    assert not fork.can_redo()
    go_on(fork, 20)
    assert box.verify() == []


def test_a_ghost_follows_a_run_across_its_new_chance(box):
    fork = go_on(centipede(box).fork(45, fresh=True), 40)
    ghost = Ghost(box.load(fork.id), 0)
    ghost.follow(fork.length)
    assert fork.game.view(ghost.state) == fork.game.view(fork.state)


def test_hangman_has_no_chance_to_renew(box):
    with pytest.raises(Refused, match="cannot get new"):
        hangman(box).fork(1, fresh=True)
    assert box.count() == 1


def test_a_match_that_ranks_cannot_change_its_dice(box):
    match = madn(box)
    with pytest.raises(IllegalEvent):
        audit(match.game, [*match.journal.read(), (Reseeded(seed=1),)])
