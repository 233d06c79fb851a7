"""Scenes of the list of matches, and of match files."""

from unittest.mock import patch

from core.support.errors import Refused
from core.support.language import _
from eventstore.exchange.match_file import at_line
from eventstore.log.streams import Stream, damaged
from tests.support.scenes.registry import PASSING, scene
from tests.support.scenes.stored import SIX, played, stored_table
from ui_kivy.replay.file_screen import FileReplayScreen
from ui_kivy.screens.matches.screen import MatchesScreen
from ui_kivy.toolkit.widgets.progress import ProgressDialog


@scene
def matches(ui):
    ui.tap("matches")


@scene
def matches_of_an_evening(ui):
    store = ui.app.store
    four = ["yellow:human:Oma", "green:human:Papa", "red:human:Charlotte", "black:clever"]
    teams = store.new("madn", {"players": four, "teams": True, "head_start": 2}, seed=1)
    played(teams, 10_000).rename("Teamfinale")
    teams.star(True)
    six = played(store.new("madn", {"players": SIX, "head_start": 2}, seed=1), 10_000)
    copy = store.load(store.matches("centipede")[0].id).fork(600)
    PASSING.extend(match.id for match in (teams, copy, six))
    ui.tap("matches")
    ui.press("down")


@scene
def matches_with_a_series(ui):
    ui.app.stack.open(MatchesScreen(ui.app, person="Charlotte", game="hangman"))
    ui.tap("fold")


@scene
def matches_in_teams(ui):
    matches_of_an_evening(ui)
    ui.press("down")


@scene
def matches_by_person(ui):
    ui.tap("matches", "person")


@scene
def matches_all_hidden(ui):
    ui.app.stack.open(MatchesScreen(ui.app, person="Papa", game="hangman"))


@scene
def matches_searched(ui):
    ui.tap("matches")
    ui.type("sonntag")
    ui.press("enter")


@scene
def delete_question(ui):
    ui.tap("matches", "delete")


@scene
def export_picker(ui):
    ui.app.last_folder = ui.app.folder
    ui.tap("matches", "export")


@scene
def export_picker_with_drives(ui):
    with patch("ui_kivy.toolkit.folders.drives", lambda: {ui.app.folder: "(C:)"}):
        export_picker(ui)


@scene
def drives(ui):
    found = {ui.app.folder: _("Disk") + " (C:)", ui.app.folder / "E": _("Stick or card") + " (E:)"}
    with patch("ui_kivy.toolkit.folders.drives", lambda: found):
        export_picker(ui)
        ui.tap("drives")


@scene
def import_progress(ui):
    # Otherwise it would close with the next frame.
    with patch.object(ProgressDialog, "when_done"):
        dialog = ProgressDialog(
            ui.app, _("Checking every move"), lambda report: report(0.6), lambda _result: None
        )
    dialog.working.result()
    ui.app.stack.open(dialog)


@scene
def import_refused(ui):
    cause = _("The score that the file states is not what its events give.")
    ui.app.errors.report(Refused(f"Sonntagsrunde.spiel: {at_line(1, cause)}"))


@scene
def file_replay(ui):
    ui.app.stack.open(
        FileReplayScreen(ui.app, stored_table(ui, 0), ui.app.folder / "Sonntag.spiel")
    )


@scene
def damaged_match(ui):
    ui.app.errors.report(damaged(Stream(1, "k7mq2xbd", "madn"), 212))
