"""Scenes of a MÄDN match in play."""

from tests.support.playing import settle
from tests.support.scenes.registry import PASSING, scene
from tests.support.scenes.stored import FOUR, stored_table
from ui_kivy.madn.play.director import Activity


def resume_table(ui, index, flat=False):
    ui.app.settings.table_mode = flat
    ui.app.navigator.play(stored_table(ui, index), resumed=True)
    ui.wait(0.5, frame=0.25)


def new_table(ui, flat=False, **options):
    ui.app.settings.table_mode = flat
    ui.app.navigator.play(ui.app.store.new("madn", options, seed=1))


@scene
def play_two(ui):
    resume_table(ui, 2)
    ui.tap("hint")


@scene
def play_four(ui):
    resume_table(ui, 0)


@scene
def play_six(ui):
    resume_table(ui, 1)
    ui.press("tab")


@scene
def held(ui):
    match = stored_table(ui, 1).fork(400)
    while match.state.player.is_human:
        match.do(match.suggest("clever"))
    ui.app.navigator.play(match, resumed=True)
    assert ui.front.director.activity is Activity.HELD
    PASSING.append(match.id)


@scene
def real_die(ui):
    new_table(ui, players=FOUR, dice="manual")
    PASSING.append(ui.front.match.id)


@scene
def table_mode_four(ui):
    resume_table(ui, 0, flat=True)


@scene
def table_mode_six(ui):
    resume_table(ui, 1, flat=True)


@scene
def table_mode_real_die(ui):
    new_table(ui, flat=True, players=["black:human", "red:random", "purple:random"], dice="manual")
    PASSING.append(ui.front.match.id)


@scene
def play_teams(ui):
    position = {
        "yellow": [40, 41, 42, 43],
        "green": [-1, 5, 22, 43],
        "red": [3, 17, 42, 43],
        "black": [-1, -1, 12, 30],
    }
    new_table(ui, players=FOUR, teams=True, position=position, turn="yellow")
    PASSING.append(ui.front.match.id)


@scene
def menu(ui):
    play_four(ui)
    ui.tap("menu")


@scene
def seats(ui):
    resume_table(ui, 1)
    ui.tap("menu", "seats")


@scene
def dice_count(ui):
    resume_table(ui, 1)
    ui.tap("menu", "dice")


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
    PASSING.append(match.id)


@scene
def menu_with_redo(ui):
    match = stored_table(ui, 1).fork(400)
    match.undo()
    ui.app.navigator.play(match, resumed=True)
    ui.tap("menu")
    PASSING.append(match.id)


@scene
def play_three_teams(ui):
    names = ["Oma Hildegard-Marie", "Leni", "Papa", "Mama", "Opa", "Charlotte"]
    colours = ["yellow", "black", "blue", "red", "green", "purple"]
    new_table(
        ui, players=[f"{c}:human:{n}" for c, n in zip(colours, names, strict=True)], teams=True
    )
    ui.front.session.hand_over("red", "clever")
    ui.front.rebuild()
    PASSING.append(ui.front.match.id)


def _hint(ui, flat):
    players = ["yellow:human:Oma", "red:human:Maximiliane-Charlotte"]
    position = {"yellow": [5, 15, 42, 43], "red": [27, 41, 42, 43]}
    new_table(ui, flat, players=players, position=position, turn="yellow", dice="manual")
    ui.wait(1, frame=1)
    ui.press("3")
    settle(ui)
    ui.tap("hint")
    PASSING.append(ui.front.match.id)


@scene
def play_hint(ui):
    _hint(ui, flat=False)


@scene
def table_mode_hint(ui):
    _hint(ui, flat=True)
