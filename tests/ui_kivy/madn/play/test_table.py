"""What the board itself shows, and the table mode's buttons."""

import pytest

from ui_kivy.madn.play.director import Activity
from ui_kivy.toolkit import theme

PLAYERS = ["yellow:human:Oma", "green:human:Leni", "red:human:Opa", "black:human"]
HOME = [40, 41, 42, 43]


def play(ui, **options):
    position = {"yellow": HOME, "green": [-1, -1, 1, 5], "red": [-1, -1, 4, 9], "black": [-1] * 4}
    table = {"players": PLAYERS, "teams": True, "position": position, "turn": "yellow"}
    match = ui.app.store.new("madn", {**table, **options}, seed=3)
    ui.app.navigator.play(match)
    return match


def until_asked(ui):
    director = ui.front.director
    ui.wait_until(lambda: director.activity is Activity.ASKING and director.listening)


def is_lit(ui, colour):
    layout = ui.front.board.layout
    x, y = layout.yard(colour)
    wanted = theme.PLAYER_COLOURS[colour][:3]
    return ui.colour_at((x + layout.yard_radius, y)) == pytest.approx(wanted, abs=0.03)


def test_the_yards_carry_names_and_only_the_one_in_turn_is_lit(ui):
    play(ui, dice="manual")
    plates = ui.front.board.signs.plates
    assert [(plate.name, plate.team) for plate in plates[:3]] == [
        ("Oma", 1),
        ("Leni", 2),
        ("Opa", 1),
    ]
    assert (is_lit(ui, "yellow"), is_lit(ui, "green")) == (True, False)
    ui.press("2")
    until_asked(ui)
    ui.tap_at(ui.front.board.layout.point("red", 9))
    until_asked(ui)
    assert ui.front.match.state.pieces_by_colour["red"] == [-1, -1, 4, 11]
    assert (is_lit(ui, "yellow"), is_lit(ui, "green")) == (False, True)


def test_the_die_in_the_middle_of_the_board_rolls(ui):
    match = play(ui)
    ui.tap_at(ui.front.board.layout.rect.centre)
    assert match.state.rolls == 1


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_table_mode_fills_the_screen_and_takes_back(launch, size):
    ui = launch(size=size)
    ui.app.settings.table_mode = True
    match = play(ui, dice="manual")
    assert ui.front.board.rect.width == 800 - 2 * theme.GAP
    ui.press("2")
    until_asked(ui)
    ui.tap_at(ui.front.board.layout.point("red", 9))
    until_asked(ui)
    ui.tap("undo")
    assert match.state.pieces_by_colour["red"] == [-1, -1, 4, 9]
    ui.tap("redo")
    assert match.state.pieces_by_colour["red"] == [-1, -1, 4, 11]


def test_whoever_takes_a_computers_seat_is_asked_for_a_name_that_no_rival_has(ui):
    ui.app.settings.names = ["Papa"]
    match = play(ui, players=[*PLAYERS[:3], "black:clever"])
    ui.tap("menu", "seats")
    ui.choose("black", "human")
    ui.tap("person Oma")
    assert ui.toast == "Oma is playing already."
    ui.tap("person Papa", "done")
    assert match.game.rules.options(match.state)["players"][3] == "black:human:Papa"
    assert ui.front.board.signs.plates[3].name == "Papa"


def test_the_card_stays_with_a_person_who_holds_both_colours(ui):
    ui.app.settings.table_mode = True

    def cards(players):
        for turn in ("yellow", "red"):
            play(ui, players=players, turn=turn, dice="manual")
            yield ui.front.card.rect

    assert len(set(cards(PLAYERS))) == 2
    assert len(set(cards([*PLAYERS[:2], "red:human:Oma", "black:human"]))) == 1
