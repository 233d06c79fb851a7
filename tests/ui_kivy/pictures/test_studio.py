"""What the pictures of each game show."""

from contextlib import closing

import numpy as np
import pytest
from PIL import Image

from eventstore.store import EventStore
from tests.support import window
from tests.support.madn import played_out
from tests.support.scenes.stored import SIX, TWO, flown
from ui_kivy.pictures.order import Order
from ui_kivy.pictures.studio import MOVING_WIDTH, make_picture, shoot, still
from ui_kivy.toolkit.drawing import scale


@pytest.fixture
def store():
    with closing(EventStore(None)) as store:
        yield store


def guessed(store, word, letters):
    match = store.new("hangman", {"word": word, "name": "Leni"})
    match.do_all(f"guess {letter}" for letter in letters)
    return match


def draw_small(match, store, position=None):
    return still(match, store, position, 480)


@pytest.mark.parametrize("table", [{"players": TWO}, {"players": SIX, "teams": True}])
def test_a_table_shows_its_names_and_the_winner_only_once_there_is_one(store, written, table):
    match = played_out(store.new("madn", {**table, "head_start": 2}, seed=5))
    match.rename("Sonntag")
    first = match.state.players[0].name
    store.people.rename(first, "Erna")
    draw_small(match, store, 12)
    assert {"Sonntag", "Erna"} <= set(written)
    assert not any(" win" in words for words in written)
    draw_small(match, store)
    assert any(words.endswith((" wins!", " win!")) for words in written)
    assert not any(first in words for words in written)


def test_a_run_shows_the_name_and_the_score_at_that_tick(store, written):
    run = flown(store.new("centipede", {"name": "Ida"}, seed=3), 300)
    run.end()
    draw_small(run, store, 200)
    assert {"Ida", str(run.state_at(200).score), "0:03"} <= set(written)
    assert "Game over" not in written
    draw_small(run, store)
    assert {str(run.state.score), "Game over"} <= set(written)


@pytest.mark.parametrize("name", ["word.png", "word.gif"])
def test_two_secret_words_that_stand_alike_give_the_same_picture(store, tmp_path, name):
    def picture(match):
        make_picture(Order(match, tmp_path / name), store)
        return (tmp_path / name).read_bytes()

    matches = [guessed(store, word, "ax") for word in ("Hand", "Maus")]
    assert picture(matches[0]) == picture(matches[1])
    for match in matches:
        match.end()
    assert picture(matches[0]) != picture(matches[1])


def test_a_piece_is_seen_on_its_way_whatever_the_windows_clock_does(store, tmp_path):
    position = {"yellow": [-1, -1, -1, 5], "red": [-1, -1, -1, 9]}
    match = store.new(
        "madn", {"players": TWO, "dice": "manual", "position": position, "turn": "yellow"}
    )
    match.do_all(["roll 4", "move 5"])
    order = Order(match, tmp_path / "move.gif")
    quiet, interrupted = [frame.pixels for frame in shoot(order, store).frames], []
    own_scale = scale.pixels_per_unit()
    for frame in shoot(order, store).frames:
        interrupted.append(frame.pixels)
        window.TIME.now += 5
        window.Clock.tick()
        assert scale.pixels_per_unit() == own_scale
    assert quiet == interrupted
    assert len(set(quiet)) > 10


def test_a_moving_picture_ends_on_the_still_one_with_rising_progress(store, tmp_path):
    match, shares = played_out(store.new("madn", {"players": TWO, "head_start": 2}, seed=1)), []
    make_picture(Order(match, tmp_path / "end.gif", match.length - 2), store, shares.append)
    with Image.open(tmp_path / "end.gif") as film:
        film.seek(film.n_frames - 1)
        last = np.asarray(film.convert("RGB")).astype(int)
    wanted = np.frombuffer(still(match, store, None, MOVING_WIDTH).pixels, np.uint8)
    assert np.abs(last - wanted.reshape(*last.shape[:2], 4)[..., :3]).mean() < 1
    assert shares == sorted(shares)
    assert shares.index(1) == len(shares) - 1


@pytest.mark.parametrize("game", ["madn", "centipede", "hangman"])
def test_a_match_in_which_nothing_has_happened_has_a_picture(store, tmp_path, game):
    match = store.new(game, {"players": TWO} if game == "madn" else {})
    for prepare in (lambda: None, match.end):
        prepare()
        make_picture(Order(match, tmp_path / "new.gif"), store)
        with Image.open(tmp_path / "new.gif") as film:
            assert len(film.convert("RGB").getcolors(256)) > 50
