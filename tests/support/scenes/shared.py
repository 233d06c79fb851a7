"""Scenes of the screens that all games share."""

from core.support.errors import Damaged, StorageError
from eventstore.maintenance.backups import back_up_if_due
from tests.support.scenes.registry import PASSING, scene
from tests.support.scenes.stored import stored_table
from ui_kivy.screens.failure import FailureScreen


@scene
def home(ui):
    ui.app.stack.rebuild()


@scene
def home_with_a_copy(ui):
    match = stored_table(ui, 1).fork(400)
    ui.app.stack.rebuild()
    PASSING.append(match.id)


@scene
def replay(ui):
    ui.app.navigator.replay(stored_table(ui, 1))
    ui.press("end", "pageup", "pageup")


@scene
def fork_question(ui):
    replay(ui)
    ui.tap("fork")


@scene
def settings(ui):
    ui.tap("settings")


@scene
def rules(ui):
    ui.app.navigator.show_rules("madn")


@scene
def general_rules(ui):
    ui.tap("help")
    ui.choose("page", "")


@scene
def failure(ui):
    problem = StorageError("Another program keeps spielkiste.db locked.")
    ui.app.stack.open(FailureScreen(ui.app, problem, lambda: None))


@scene
def failure_with_backup(ui):
    back_up_if_due(ui.app.folder, closing_down=False)
    problem = Damaged("spielkiste.db is damaged: database disk image is malformed.")
    ui.app.stack.open(FailureScreen(ui.app, problem, lambda: None))
