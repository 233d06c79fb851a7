"""Sharing from the endings and the replay viewer."""

from contextlib import closing

import pytest
from PIL import Image

from core.support.errors import Damaged
from eventstore.store import EventStore
from tests.support.madn import played_out
from tests.support.scenes.stored import TWO, flown
from ui_kivy.pictures import share
from ui_kivy.pictures.share import MakingDialog
from ui_kivy.pictures.studio import still
from ui_kivy.replay.file_screen import FileReplayScreen
from ui_kivy.toolkit.widgets.dialog import Message


@pytest.fixture
def album(ui, tmp_path_factory):
    ui.app.last_folder = tmp_path_factory.mktemp("album")
    return ui.app.last_folder


def save(ui, kind):
    ui.tap("share", kind, "choose")
    ui.wait_until(lambda: not isinstance(ui.front, MakingDialog))


def won_table(store):
    return played_out(store.new("madn", {"players": TWO, "head_start": 2}, seed=1))


def found_word(store):
    match = store.new("hangman", {"word": "Uhu"})
    match.do_all(["guess x", "guess u", "guess h"])
    return match


def ended_run(store):
    run = flown(store.new("centipede", {}, seed=1), 60)
    run.end()
    return run


@pytest.mark.parametrize("finished", [won_table, found_word, ended_run])
def test_every_ending_saves_a_picture_and_says_where(ui, album, finished):
    match = finished(ui.app.store)
    ui.app.navigator.play(match, resumed=finished is won_table)
    ui.wait_until(lambda: any(control.name == "share" for control in ui.front.controls))
    ending = ui.front
    save(ui, "still")
    (file,) = album.iterdir()
    assert file.name in ui.front.content
    assert str(album) in ui.front.content
    with Image.open(file) as picture:
        assert (picture.format, picture.size) == ("PNG", (1920, 1080))
    ui.tap("dismiss")
    assert ui.front is ending


def test_the_viewer_shares_the_position_shown_and_replaces_no_earlier_picture(ui, album):
    match = found_word(ui.app.store)
    ui.app.navigator.replay(match)
    # The start shows nothing, so it stands for the end.
    for step, numbering, position in ((2, "", 2), (0, "-2", match.length)):
        ui.front.seek(step)
        save(ui, "still")
        ui.tap("dismiss")
        frame = still(match, ui.app.store, position)
        with Image.open(album / f"Hangman-{match.id}{numbering}.png") as picture:
            wanted = Image.frombytes("RGBA", frame.size, frame.pixels).convert("RGB")
            assert picture.tobytes() == wanted.tobytes()


def test_the_preview_follows_the_dialog_unless_that_has_closed(ui, monkeypatch):
    taken = []
    monkeypatch.setattr(share, "still", lambda *what: taken.append(what) or still(*what))
    ui.app.navigator.replay(found_word(ui.app.store))
    ui.tap("share", "close")
    ui.wait()
    ui.tap("share")
    empty = ui.pixels()
    assert not taken
    ui.wait()
    assert len(taken) == 1
    assert ui.pixels() != empty


def test_a_file_that_is_only_watched_can_be_shared_as_a_moving_picture(ui, album):
    with closing(EventStore(None)) as elsewhere:
        ui.app.stack.open(FileReplayScreen(ui.app, found_word(elsewhere), album / "sent.spiel"))
        save(ui, "moving")
    (file,) = album.iterdir()
    with Image.open(file) as film:
        assert (film.format, film.n_frames > 4) == ("GIF", True)


@pytest.mark.parametrize("how", ["cancel", "quit"])
def test_stopping_half_way_leaves_no_file_and_no_job(ui, album, how):
    ui.app.navigator.replay(won_table(ui.app.store))
    viewer = ui.front
    ui.tap("share", "moving", "choose")
    making = ui.front
    ui.wait(0.2)
    if how == "cancel":
        ui.tap("cancel")
        assert ui.front is viewer
    else:
        ui.app.stack.restack([])
    assert making.working.exception(timeout=30) is not None
    assert list(album.iterdir()) == []


def test_a_folder_that_has_gone_is_named(ui, album):
    ui.app.navigator.replay(found_word(ui.app.store))
    ui.tap("share", "moving", "choose")
    album.rmdir()
    ui.wait_until(lambda: not isinstance(ui.front, MakingDialog))
    assert "No such file or directory" in (ui.toast or ui.front.content)


def test_damage_that_shows_half_way_is_told_and_leaves_no_file(ui, album, monkeypatch):
    def state_at(_position):
        raise Damaged("The end of this run is missing.")

    match = ended_run(ui.app.store)
    ui.app.navigator.replay(match)
    ui.tap("share", "moving", "choose")
    monkeypatch.setattr(match, "state_at", state_at)
    ui.wait_until(lambda: not isinstance(ui.front, MakingDialog))
    assert isinstance(ui.front, Message)
    assert "is missing" in ui.front.content
    assert list(album.iterdir()) == []
