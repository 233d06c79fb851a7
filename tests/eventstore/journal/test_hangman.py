"""What Hangman takes from the store: fresh words, files and streaks."""

from contextlib import closing

import pytest

from core.hangman.reader.word_list import SIZE_LIMIT
from core.hangman.shipped import shipped_words
from core.support.errors import Refused
from eventstore.store import EventStore
from tests.support.store import sql

CLASSIC = shipped_words("classic")


@pytest.fixture
def box():
    with closing(EventStore(None)) as box:
        yield box


def saved(path, words):
    path.write_text("\n".join(words), encoding="utf-8")
    return path


def draw(box, seed=None, **options):
    return box.new("hangman", options, seed).state.chosen.word


def win(match):
    for letter in match.state.letters:
        match.do(f"guess {letter}")
    return match


def streaks(box):
    return [(score.name, score.points, score.match) for score in box.high_scores("hangman")]


def test_no_word_comes_again_until_its_list_is_used_up(box):
    words = [draw(box) for _ in range(40)]
    assert sorted(words[:20]) == sorted(words[20:]) == sorted(CLASSIC)
    assert words[19] != words[20]


def test_each_own_list_is_used_up_by_itself_however_its_path_is_spelled(box, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, second = (saved(tmp_path / name, CLASSIC[:8]) for name in ("a.txt", "b.txt"))
    rounds = [(draw(box, words=path), draw(box, words=second)) for path in [first, "a.txt"] * 4]
    assert [sorted(words) for words in zip(*rounds, strict=True)] == [sorted(CLASSIC[:8])] * 2


def test_a_chosen_seed_ignores_earlier_matches(box):
    assert len({draw(box, seed=7) for _ in range(3)}) == 1
    assert len({draw(box, seed=seed) for seed in range(10)}) > 1


def test_a_match_outlives_its_file(box, tmp_path):
    path = saved(tmp_path / "a.txt", ["Zebra"])
    match = box.new("hangman", {"words": path})
    path.unlink()
    assert win(box.load(match.id)).state.won
    with pytest.raises(Refused, match="There is no file"):
        draw(box, words=path)


def test_a_list_past_the_limit_is_refused(box, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    with pytest.raises(Refused, match="32 MB"):
        draw(box, words=file.name)


def test_the_longest_streak_of_each_name_ranks(box):
    def new(name):
        return box.new("hangman", {"name": name})

    first = win(new("Ada"))
    new("Bo").end()
    second = win(new("Ada"))
    new("Ada").end()
    win(new("Ada"))
    other = win(new("Bo"))
    expected = [("Ada", 2, second.id), ("Bo", 1, other.id)]
    assert streaks(box) == expected
    first.rename(title="A title changes no order")
    assert streaks(box) == expected
    box.rebuild_projections()
    assert streaks(box) == expected


def test_easy_matches_neither_lengthen_nor_break_a_streak(box, tmp_path):
    nine, ten = (saved(tmp_path / f"{size}.txt", CLASSIC[:size]) for size in (9, 10))
    first = win(box.new("hangman", {"words": ten}))
    for finish in (win, lambda match: match.end()):
        finish(box.new("hangman", {"word": "Ei"}))
        finish(box.new("hangman", {"words": nine}))
        finish(box.new("hangman", {}, seed=1))
        finish(first.fork(0))
    last = win(box.new("hangman", {}))
    assert streaks(box) == [("Player", 2, last.id)]


@pytest.mark.parametrize(
    "damage",
    ["DELETE FROM projection_versions", "UPDATE rounds SET cards = '[]'"],
)
def test_a_round_goes_on_from_the_events_while_its_projection_is_unusable(tmp_path, damage):
    with closing(EventStore(tmp_path, may_wait=False)) as box:
        words = [draw(box) for _ in range(10)]
        sql(tmp_path, damage)
        assert sorted(words + [draw(box) for _ in range(10)]) == sorted(CLASSIC)


def test_a_deleted_match_gives_its_word_back(box):
    matches = [box.new("hangman", {}) for _ in range(20)]
    box.delete(matches[5].id)
    assert draw(box) == matches[5].state.chosen.word


def test_a_fork_uses_no_word_up(box):
    matches = [box.new("hangman", {}) for _ in range(20)]
    matches[5].fork(0)
    box.delete(matches[5].id)
    assert draw(box) == matches[5].state.chosen.word
