"""The API with arguments of any kind, after closing, and from several threads."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import reduce

import numpy as np
import pytest

import spielkiste

ODD_VALUES = [
    1.5,
    10**5000,
    [10**5000],
    b"bytes",
    "a\0\ud800\x1b\n",
    "x" * 20_000,
    list(range(100_000)),
    reduce(lambda inner, _: [inner], range(5000), []),
    np.arange(4),
    object(),
]
CALLS = {
    "folder": lambda _box, value: spielkiste.open_box(value),
    "game": lambda box, value: box.new(value),
    "seed": lambda box, value: box.new("madn", seed=value),
    "id": lambda box, value: box.load(value),
    "players": lambda box, value: box.new("madn", players=value),
    "player": lambda box, value: box.new("madn", players=[value, "red:human"]),
    "rule": lambda box, value: box.new("madn", barriers=value),
    "dice": lambda box, value: box.new("madn", dice=value),
    "position": lambda box, value: box.new("madn", position=value, turn="red"),
    "difficulty": lambda box, value: box.new("centipede", difficulty=value),
    "lives": lambda box, value: box.new("centipede", lives=value),
    "ghost": lambda box, value: box.new("centipede", ghost=value),
    "list": lambda box, value: box.new("hangman", list=value),
    "words": lambda box, value: box.new("hangman", words=value),
    "name": lambda box, value: box.new("hangman", name=value),
    "view": lambda box, value: box.new("madn").view(value),
    "view of a run": lambda box, value: box.new("centipede").view(value),
    "fork": lambda box, value: box.new("madn").fork(value),
    "suggest": lambda box, value: box.new("madn").suggest(value),
    "colour": lambda box, value: box.new("madn").seat(value, "human"),
    "kind": lambda box, value: box.new("madn").seat("red", value),
    "title": lambda box, value: box.new("madn").rename(title=value),
    "new name": lambda box, value: box.new("hangman").rename(name=value),
}


@pytest.fixture
def box():
    with spielkiste.open_box(memory=True) as box:
        yield box


@pytest.mark.parametrize("argument", CALLS)
def test_any_odd_argument_gets_one_of_our_errors_in_a_short_line(box, argument):
    for value in ODD_VALUES:
        with pytest.raises((spielkiste.Refused, spielkiste.StorageError)) as raised:
            CALLS[argument](box, value)
        assert len(str(raised.value)) < 200
        assert str(raised.value).isprintable()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"folder": 5}, "5 is not a path"),
        ({"folder": 0}, "0 is not a path"),
        ({"folder": "a\0b"}, "a character that no path can have"),
        ({"memory": "no"}, "memory is either True or False, not 'no'"),
    ],
)
def test_a_box_that_cannot_be_meant_is_refused_with_the_cause(arguments, cause):
    with pytest.raises(spielkiste.Refused, match=cause):
        spielkiste.open_box(**arguments)


def test_huge_ticks_and_option_names_are_quoted_briefly(box):
    with pytest.raises(spielkiste.Refused, match="not <int of 16610 bits>"):
        box.new("centipede").advance(-(10**5000))
    with pytest.raises(spielkiste.Refused, match=r"no option '.{,80}'\. Try players"):
        box.new("madn", **{"x" * 20_000: True})


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a working folder")
def test_a_relative_path_from_a_removed_folder_is_named(box, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    with pytest.raises(spielkiste.StorageError, match="matches cannot be used"):
        spielkiste.open_box("matches")
    with pytest.raises(spielkiste.Refused, match="There is no file animals"):
        box.new("hangman", words="animals")


@pytest.mark.parametrize(
    ("game", "command"), [("madn", "roll"), ("centipede", "keys fire"), ("hangman", "guess e")]
)
def test_a_closed_box_refuses_every_change_and_still_shows_its_matches(box, game, command):
    match = box.new(game)
    before = match.view(), match.options, match.choices(), match.length, match.over
    box.close()
    for change in (
        lambda: match.do(command),
        lambda: match.advance(1),
        lambda: match.seat("red", "human"),
        lambda: match.rename("Sunday"),
        lambda: match.fork(0),
        match.undo,
        match.end,
        lambda: box.new(game),
        lambda: box.load(match.id),
    ):
        with pytest.raises(spielkiste.StorageError, match="closed"):
            change()
    box.close()
    assert (match.view(), match.options, match.choices(), match.length, match.over) == before


@pytest.fixture
def in_threads():
    """Return a function that does some work in four threads, which interrupt each other often."""

    def in_threads(work):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(work, range(4)))

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield in_threads
    sys.setswitchinterval(usual)


def test_threads_that_share_a_run_lose_no_tick(box, in_threads):
    run = box.new("centipede", seed=1, lives=9999)

    def play(thread):
        for step in range(40):
            run.do(f"aim {60 * thread + step} 240 fire")
            run.advance(7)
            run.view(run.length // 2)
        box.load(run.id)

    in_threads(play)
    assert run.length == 4 * 40 * 7
    assert box.load(run.id).view() == run.view()


def test_threads_that_share_a_match_of_turns_are_no_rival_writers(box, in_threads):
    match = box.new("madn")
    in_threads(lambda thread: [match.rename(f"{thread} {step}") for step in range(30)])
    match.do("roll")
    assert box.load(match.id).view() == match.view()
