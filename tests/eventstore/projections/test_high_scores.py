"""Who ranks, and that the projections kept along the way are what the events give."""

from contextlib import closing

import pytest

from core.support.errors import Refused
from eventstore.store import EventStore
from tests.support.store import PROJECTIONS, rows, running, sql, won


@pytest.fixture
def memory():
    with closing(EventStore(None)) as box:
        yield box


def table(box):
    return [(score.name, score.points, score.match) for score in box.high_scores("madn")]


def test_wins_are_counted_per_name_best_first_and_of_equals_the_earlier(memory):
    zoe, _, ben, ada = (won(memory, name).id for name in ("Zoë", "Ada", "Ben", "Ada"))
    assert table(memory) == [("Ada", 2, ada), ("Zoë", 1, zoe), ("Ben", 1, ben)]


@pytest.mark.parametrize(
    "how",
    [
        {"seed": 0},
        {"kind": "clever"},
        {"position": {"yellow": [39, 41, 42, 43], "red": [-1] * 4}, "turn": "yellow"},
    ],
    ids=["chosen seed", "computer", "given position"],
)
def test_these_wins_do_not_rank(memory, how):
    assert won(memory, "Ada", **how).state.done == (0,)
    assert table(memory) == []


def test_a_match_ended_without_a_winner_does_not_rank(memory):
    running(memory).end()
    assert table(memory) == []


def test_neither_forks_nor_replays_add_a_win(memory):
    match = won(memory, "Ada")
    match.fork(match.length)
    fork = match.fork(match.length - 1)
    fork.do(fork.suggest("clever"))
    replay = memory.load(match.id)
    phases = [replay.state_at(at).phase for at in (match.length, 0, match.length)]
    assert (fork.over, phases) == (True, ["over", "opening", "over"])
    assert table(memory) == [("Ada", 1, match.id)]


def test_a_win_with_a_move_taken_back_ranks(memory):
    match = memory.new("madn", {"players": ["yellow:human:Ada", "red:human:Ada"]})
    while not match.can_undo():
        match.do(match.suggest("random"))
    match.undo()
    while not match.over:
        match.do(match.suggest("clever"))
    assert table(memory) == [("Ada", 1, match.id)]


def test_deleting_a_match_takes_its_win_away(memory):
    first, second = won(memory, "Ada"), won(memory, "Ada")
    memory.delete(second.id)
    assert table(memory) == [("Ada", 1, first.id)]
    memory.delete(first.id)
    assert table(memory) == []


def test_a_later_title_neither_repeats_nor_moves_a_win(memory):
    first, _ = won(memory, "Ada"), won(memory, "Ada")
    before = memory.high_scores("madn")
    first.rename(title="The first one")
    assert memory.high_scores("madn") == before


def test_an_unknown_game_has_no_scores_and_no_list(memory):
    for question in (memory.high_scores, memory.matches):
        with pytest.raises(Refused, match="no game 'chess'"):
            question("chess")


def test_rebuilt_projections_equal_the_kept_ones(box, folder):
    renamed, deleted, _, _ = (won(box, name) for name in ("Ada", "Ada", "Ben", "Ada"))
    renamed.rename(title="Sunday")
    renamed.fork(20).hand_over("yellow", "random")
    box.delete(deleted.id)
    running(box).end()
    kept = rows(folder, *PROJECTIONS)
    assert [len(content) for content in kept.values()] == [5, 3, 2]
    for projection in PROJECTIONS:
        sql(folder, f"DELETE FROM {projection}")
    box.rebuild_projections()
    assert rows(folder, *PROJECTIONS) == kept
