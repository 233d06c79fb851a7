"""Every screen and dialog, each as a function that leads to it from the home screen."""

from unittest.mock import patch

from core.hangman.letters import ALPHABET
from core.support.errors import Damaged, Refused
from core.support.language import _
from eventstore.exchange.match_file import at_line
from eventstore.log.streams import Stream, damaged
from eventstore.maintenance.backups import back_up_if_due
from ui_kivy.hangman.setup.reading import ReadingDialog
from ui_kivy.madn.play.director import Activity
from ui_kivy.replay.file_screen import FileReplayScreen
from ui_kivy.screens.failure import FailureScreen
from ui_kivy.toolkit.widgets.progress import ProgressDialog

TWO = ["yellow:human:Oma", "red:clever"]
FOUR = ["yellow:human:Oma", "green:random", "red:human:Papa", "black:clever"]
SIX = [
    "yellow:human:Mama",
    "black:clever",
    "blue:human:Opa",
    "red:random",
    "green:human:Charlotte",
    "purple:random",
]
ALL_RULES = {"must_capture": True, "backward_capture": True, "barriers": True}

SCENES = {}


def scene(function):
    """Register a scene under its function's name."""
    SCENES[function.__name__] = function
    return function


def show(ui, name, size):
    """Lead to a scene, from wherever the window is."""
    ui.app.navigator.go_home()
    ui.app.stack.use_keyboard(False)
    ui.app.settings.table_mode = False
    ui.resize(*size)
    SCENES[name](ui)


def played(match, commands):
    """Let bots play this many commands, and on until a human has a choice or the match is over."""
    while not match.over and (
        match.length < commands or len(match.state.moves) < 2 or not match.state.player.is_human
    ):
        match.do(match.suggest("clever"))
    return match


def flown(run, ticks):
    """Let the autopilot play up to this tick."""
    while not run.over and run.length < ticks:
        run.do(run.suggest("autopilot"))
        run.advance(3)
    return run


def fill(store):
    """Store the matches that the scenes show: the last three started are unfinished."""
    for misses in (2, 0, 6, 4, 1, 6, 3, 2):
        match = store.new("hangman", {"name": "Charlotte"})
        wrong = [letter for letter in ALPHABET if letter not in match.state.letters]
        for letter in [*wrong[:misses], *match.state.letters]:
            if not match.over:
                match.do(f"guess {letter}")
    for name, ticks in (("Papa", 600), ("Oma", 300), ("Charlotte", 900), ("Player", 450)):
        flown(store.new("centipede", {"name": name}), ticks).end()
    flown(store.new("centipede", {"name": "Charlotte"}, seed=2), 3000).flush()
    reviewed = store.new("madn", {"players": FOUR}, seed=8)
    while not reviewed.state.done:
        reviewed.do(reviewed.suggest("random"))
    reviewed.end()
    for name in ("Oma", "Papa", "Oma", "Charlotte"):
        match = store.new("madn", {"players": [f"yellow:human:{name}", f"red:human:{name}"]})
        played(match, 10_000)
    played(store.new("madn", {"players": TWO}, seed=3), 60)
    played(store.new("madn", {"players": SIX, **ALL_RULES}, seed=5), 420).rename("Zu sechst")
    played(store.new("madn", {"players": FOUR}, seed=11), 380).rename("Sonntagsrunde")


def _stored(ui, index):
    return ui.app.store.load(ui.app.store.matches("madn")[index].id)


def _play(ui, index, flat=False):
    ui.app.settings.table_mode = flat
    ui.app.navigator.play(_stored(ui, index), resumed=True)


def _new(ui, flat=False, **options):
    ui.app.settings.table_mode = flat
    ui.app.navigator.play(ui.app.store.new("madn", options, seed=1))


@scene
def home(ui):
    ui.app.stack.rebuild()


@scene
def setup_four(ui):
    ui.tap("new madn")


@scene
def setup_six(ui):
    ui.app.navigator.set_up("madn", {"players": SIX, **ALL_RULES})


@scene
def colours(ui):
    setup_six(ui)
    ui.tap("colour 0")


@scene
def name_entry(ui):
    ui.app.settings.names = ["Oma", "Papa", "Mama", "Maximilian"]
    setup_six(ui)
    ui.tap("name 0")


@scene
def play_two(ui):
    _play(ui, 2)
    ui.tap("hint")


@scene
def play_four(ui):
    _play(ui, 0)


@scene
def play_six(ui):
    _play(ui, 1)
    ui.press("tab")


@scene
def held(ui):
    match = _stored(ui, 1).fork(400)
    while match.state.player.is_human:
        match.do(match.suggest("clever"))
    ui.app.navigator.play(match, resumed=True)
    assert ui.front.director.activity is Activity.HELD
    ui.app.store.delete(match.id)


@scene
def real_die(ui):
    _new(ui, players=FOUR, dice="manual")
    ui.app.store.delete(ui.front.match.id)


@scene
def table_mode_four(ui):
    _play(ui, 0, flat=True)


@scene
def table_mode_six(ui):
    _play(ui, 1, flat=True)


@scene
def table_mode_real_die(ui):
    _new(ui, flat=True, players=["black:human", "red:random", "purple:random"], dice="manual")
    ui.app.store.delete(ui.front.match.id)


@scene
def menu(ui):
    play_four(ui)
    ui.tap("menu")


@scene
def seats(ui):
    _play(ui, 1)
    ui.tap("menu", "seats")


@scene
def dice_count(ui):
    _play(ui, 1)
    ui.tap("menu", "dice")


@scene
def first_winner(ui):
    position = {"yellow": [47, 49, 50, 51], "blue": [-1, -1, 3, 20], "green": [-1, 5, 50, 51]}
    players = ["yellow:human:Oma", "blue:human", "green:random"]
    _new(ui, players=players, dice="manual", position=position, turn="yellow")
    match = ui.front.match
    ui.press("1")
    ui.wait_until(lambda: match.state.done and ui.front.controls[0].name == "close")
    ui.wait(1.2)
    ui.app.store.delete(match.id)


@scene
def only_computers_left(ui):
    position = {"yellow": [47, 49, 50, 51], "blue": [-1, -1, 3, 20], "green": [-1, 5, 50, 51]}
    players = ["yellow:human:Oma", "blue:clever", "green:random"]
    _new(ui, players=players, dice="manual", position=position, turn="yellow")
    match = ui.front.match
    ui.press("1")
    ui.wait_until(lambda: match.state.done and ui.front.controls[0].name == "close")
    ui.wait(1.2)
    ui.app.store.delete(match.id)


@scene
def take_back_question(ui):
    match = ui.app.store.new("madn", {"players": ["yellow:human:Oma", "red:human:Opa"]}, seed=1)
    while len(match.state.moves) < 2:
        match.do(match.suggest("clever"))
    chooser = match.state.turn
    while match.state.roller == chooser:
        match.do(match.suggest("clever"))
    ui.app.navigator.play(match, resumed=True)
    ui.tap("undo")
    assert ui.front.focus == "dismiss"
    ui.app.store.delete(match.id)


@scene
def menu_with_redo(ui):
    match = _stored(ui, 1).fork(400)
    match.undo()
    ui.app.navigator.play(match, resumed=True)
    ui.tap("menu")
    ui.app.store.delete(match.id)


@scene
def home_with_a_copy(ui):
    match = _stored(ui, 1).fork(400)
    ui.app.stack.rebuild()
    ui.app.store.delete(match.id)


@scene
def ranking(ui):
    match = _stored(ui, 1).fork(420)
    ui.app.navigator.play(match, resumed=True)
    ui.tap("menu", "end", "confirm")
    ui.app.store.delete(match.id)


@scene
def replay(ui):
    ui.app.navigator.replay(_stored(ui, 1))
    ui.press("end", "pageup", "pageup")


@scene
def fork_question(ui):
    replay(ui)
    ui.tap("fork")


@scene
def matches(ui):
    ui.tap("matches")


@scene
def delete_question(ui):
    ui.tap("matches", "delete")


@scene
def scores(ui):
    ui.tap("scores")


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


def _run(ui, index=0):
    return ui.app.store.load(ui.app.store.matches("centipede")[index].id)


@scene
def centipede_start(ui):
    ui.tap("new centipede")
    ui.wait(3)


@scene
def centipede_controls(ui):
    ui.tap("new centipede", "controls")


@scene
def centipede_settings(ui):
    ui.tap("new centipede", "settings")


@scene
def centipede_paused(ui):
    ui.app.navigator.play(_run(ui), resumed=True)


@scene
def centipede_play(ui):
    centipede_paused(ui)
    ui.tap("continue")
    ui.wait(1.6)


@scene
def centipede_game_over(ui):
    ui.app.navigator.play(_run(ui, 1))
    ui.wait(2)


@scene
def centipede_replay(ui):
    ui.app.navigator.replay(_run(ui))
    ui.wait_until(lambda: not ui.front.playhead.reading)
    ui.press("end", "pageup", *["shift+left"] * 3, "space")
    ui.wait(1)


@scene
def centipede_scores(ui):
    ui.tap("new centipede", "scores")


def _guess(ui, word, letters):
    match = ui.app.store.new("hangman", {"word": word})
    ui.app.navigator.play(match)
    ui.type(letters)
    ui.wait(1.5)
    ui.app.store.delete(match.id)


@scene
def hangman_setup(ui):
    ui.tap("new hangman")


@scene
def hangman_play(ui):
    _guess(ui, "Überraschung", "eiastü")


@scene
def hangman_long_word(ui):
    _guess(ui, "Donaudampfschifffahrts-Gesellschaft Süd", "eafsxyq")


@scene
def hangman_won(ui):
    _guess(ui, "Elefant", "exlfant")


@scene
def hangman_lost(ui):
    _guess(ui, "Straßenbahn", "aexyqwpo")


@scene
def hangman_secret(ui):
    ui.tap("new hangman", "secret")
    ui.type("Geheim")


@scene
def hangman_replay(ui):
    match = ui.app.store.new("hangman", {"word": "Phänomen"})
    for letter in "enixäs":
        match.do(f"guess {letter}")
    ui.app.navigator.replay(match, at_end=True)
    ui.app.store.delete(match.id)


@scene
def file_picker(ui):
    school = ui.app.last_folder = ui.app.folder / "Schule"
    (school / "Klasse 3").mkdir(parents=True, exist_ok=True)
    for name in ("Tiere.txt", "Vokabeln.csv"):
        (school / name).touch()
    ui.tap("new hangman", "add")


def _review(ui, findings):
    ui.app.navigator.replay(_stored(ui, -1))
    ui.tap("review")
    ui.front.working.result()
    ui.wait(0.2)
    ui.choose("list", findings)


@scene
def review_luck(ui):
    _review(ui, "luck")
    ui.tap("graph")


@scene
def review_turning_points(ui):
    _review(ui, "turns")


@scene
def review_mistakes(ui):
    _review(ui, "mistakes")
    ui.tap_at(ui.control("findings").row_rect(0).centre)


@scene
def madn_statistics(ui):
    ui.tap("statistics")


@scene
def centipede_statistics(ui):
    ui.tap("statistics")
    ui.choose("game", "centipede")


@scene
def hangman_statistics(ui):
    ui.tap("statistics")
    ui.choose("game", "hangman")


@scene
def centipede_race(ui):
    ui.app.navigator.replay(_run(ui, 2))
    ui.tap("race")
    race = ui.front.match
    ui.wait(2.4)
    ui.press("escape")
    race.journal.wait()
    ui.tap("continue")
    ui.app.store.delete(race.id)


@scene
def centipede_race_over(ui):
    ui.app.navigator.replay(_run(ui, 2))
    ui.tap("race")
    race = ui.front.match
    ui.press("escape")
    ui.tap("end", "confirm")
    race.journal.wait()
    ui.wait(3)
    ui.app.store.delete(race.id)


@scene
def failure(ui):
    problem = Damaged("spielkiste.db is damaged: database disk image is malformed.")
    ui.app.stack.open(FailureScreen(ui.app, problem, lambda: None))


@scene
def failure_with_backup(ui):
    back_up_if_due(ui.app.folder, closing_down=False)
    failure(ui)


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
def word_list_progress(ui):
    with patch.object(ProgressDialog, "when_done"):
        dialog = ReadingDialog(ui.app, "Tiere.txt", print)
    dialog.working.result()
    ui.app.stack.open(dialog)


@scene
def import_refused(ui):
    cause = _("The score that the file states is not what its events give.")
    ui.app.errors.report(Refused(f"Sonntagsrunde.spiel: {at_line(1, cause)}"))


@scene
def file_replay(ui):
    ui.app.stack.open(FileReplayScreen(ui.app, _stored(ui, 0), ui.app.folder / "Sonntag.spiel"))


@scene
def damaged_match(ui):
    ui.app.errors.report(damaged(Stream(1, "k7mq2xbd", "madn"), 212))
