"""Export, import, dropping and watching files, and rescuing a match."""

import os
from contextlib import closing
from threading import Event

import pytest

from core.registry.games import GAMES
from eventstore.store import EventStore
from tests.support import collection
from tests.support.store import tamper
from tests.support.window import Window
from ui_kivy.app.intent import ReplayFile
from ui_kivy.screens.home import HomeScreen
from ui_kivy.screens.matches.screen import MatchesScreen
from ui_kivy.toolkit.widgets.progress import ProgressDialog

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def post(tmp_path_factory):
    return tmp_path_factory.mktemp("post")


@pytest.fixture
def received(post):
    """Return a function that gives a match from elsewhere, and its file."""
    with closing(EventStore(None)) as elsewhere:

        def received(game):
            match = collection.unfinished(elsewhere, game)
            elsewhere.export_match(match.id, post / f"{game}.spiel")
            return match, post / f"{game}.spiel"

        yield received


def drop(ui, path):
    ui._as_in_the_loop(lambda: Window.dispatch("on_drop_file", os.fsencode(path), 0, 0))


def finish(ui):
    while isinstance(ui.front, ProgressDialog):
        ui.front.working.exception()
        ui.wait(0.1)


@every_game
def test_a_match_is_exported_and_imported_with_the_picker(ui, post, game):
    match = collection.unfinished(ui.app.store, game)
    match.rename(title='../a:b"\n李')
    ui.app.last_folder = post
    ui.tap("matches", "export", "choose")
    finish(ui)
    assert ui.front.content == str(post / f"a-b-李-{match.id}.spiel")
    ui.tap("dismiss", "delete", "confirm", "import")
    ui.tap_at(ui.control("files").row_rect(0).centre)
    finish(ui)
    assert ui.toast == "The match was imported."
    assert ui.app.store.load(match.id).state == match.state


def test_files_dropped_together_all_come_in_but_for_the_refused_one(ui, post, received):
    (post / "letter.spiel").write_text("Dear Oma")
    files = [received(game)[1] for game in GAMES]
    for path in (files[0], post / "letter.spiel", *files[1:]):
        drop(ui, path)
    finish(ui)
    assert "letter.spiel: Line 1: " in ui.front.content
    ui.tap("dismiss")
    assert isinstance(ui.front, MatchesScreen)
    drop(ui, files[0])
    finish(ui)
    assert (ui.toast, ui.app.store.count()) == ("You already have this match.", 3)


def test_no_refused_file_goes_unmentioned(ui, post):
    for number in range(5):
        (post / f"{number}.spiel").write_text("Dear Oma")
        drop(ui, post / f"{number}.spiel")
    finish(ui)
    *named, rest = ui.front.content.splitlines()
    assert (len(named), rest) == (3, "and 2 more")


def test_a_dropped_file_of_another_kind_is_told_which_kinds_are_taken(ui, post):
    drop(ui, post / "holiday.jpg")
    assert "holiday.jpg cannot be used here. Drop one of these: .spiel, ." in ui.toast


def test_an_import_shows_progress_and_can_be_cancelled(ui, received, monkeypatch):
    halfway, cancelled = Event(), Event()

    import_match = ui.app.store.import_match

    def slowly(path, progress):
        def report(share):
            progress(share)
            if share > 0.5:
                halfway.set()
                cancelled.wait()

        return import_match(path, report)

    monkeypatch.setattr(ui.app.store, "import_match", slowly)
    drop(ui, received("centipede")[1])
    dialog = ui.front
    assert halfway.wait(60)
    ui.wait(0.1)
    assert 0.5 < dialog._share < 1
    ui.press("escape")
    cancelled.set()
    assert dialog.working.exception() is not None
    assert (type(ui.front), ui.app.store.count()) == (HomeScreen, 0)


@pytest.mark.parametrize("game", ["madn", "centipede"])
def test_watching_a_file_stores_nothing_until_it_is_continued(launch, received, game):
    match, path = received(game)
    ui = launch(ReplayFile(match, path))
    ui.press("end")
    ui.wait(1)
    assert ui.app.store.count() == 0
    ui.tap("fork", "confirm")
    finish(ui)
    assert (ui.app.stack.layers[1].match.length, ui.app.store.count()) == (match.length, 2)


def test_a_watched_file_with_a_secret_word_is_played_on_without_a_copy(launch, received):
    match, path = received("hangman")
    ui = launch(ReplayFile(match, path))
    ui.press("end")
    assert ui.app.store.count() == 0
    ui.tap("resume")
    finish(ui)
    playing = ui.front.match
    assert (playing.id, playing.length, ui.app.store.count()) == (match.id, match.length, 1)
    ui.type(min(playing.state.letters - set(playing.state.guessed)))
    assert ui.app.store.load(match.id).length == match.length + 1


def test_a_watched_word_that_has_been_finished_here_is_shown_in_the_list(launch, received):
    match, path = received("hangman")
    ui = launch(ReplayFile(match, path))
    ui.app.store.load(ui.app.store.import_match(path).id).end()
    ui.tap("resume")
    finish(ui)
    assert isinstance(ui.front, MatchesScreen)


@every_game
def test_the_beginning_of_a_damaged_match_is_rescued(ui, tmp_path, game):
    match = collection.unfinished(ui.app.store, game)
    tamper(tmp_path, match, "UPDATE events SET time = 0 WHERE number = 2")
    ui.tap("matches", "resume", "rescue")
    finish(ui)
    assert ui.app.stack.layers[1].match.timeline.started.forked_from.match == match.id
