"""Scenes of the list of matches, and of match files."""

from unittest.mock import patch

from core.support.errors import Refused
from core.support.language import _
from eventstore.exchange.match_file import at_line
from eventstore.log.streams import Stream, damaged
from tests.support.scenes.registry import scene
from tests.support.scenes.stored import stored_table
from ui_kivy.replay.file_screen import FileReplayScreen
from ui_kivy.toolkit.widgets.progress import ProgressDialog


@scene
def matches(ui):
    ui.tap("matches")


@scene
def delete_question(ui):
    ui.tap("matches", "delete")


@scene
def export_picker(ui):
    ui.app.last_folder = ui.app.folder
    ui.tap("matches", "export")


@scene
def import_progress(ui):
    # Otherwise it would close with the next frame.
    with patch.object(ProgressDialog, "when_done"):
        dialog = ProgressDialog(ui.app, _("Checking every move"), lambda report: report(0.6), print)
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
