"""The ghost race, and the help that a pointer gets round mushrooms."""

import pytest

from core.centipede import mushroom
from core.centipede.field import PIXEL, cell_at
from core.centipede.ghost import Ghost
from core.centipede.inputs import parse
from core.centipede.step import advance
from tests.support.scenes import flown
from ui_kivy.centipede.play.aim_assist import round_mushrooms
from ui_kivy.centipede.play.game_over import GameOverDialog


@pytest.fixture
def rival(ui):
    run = flown(ui.app.store.new("centipede", {"difficulty": "easy", "name": "Oma"}), 240)
    run.end()
    return run


def race_for(ui, ticks):
    run = ui.front.match
    while run.length < ticks:
        ui.wait(1 / 60, frame=1 / 60)
        run.journal.wait()
    return run


@pytest.mark.parametrize("start", [0, 45, 240, 999])
def test_a_ghost_is_the_stored_run_at_every_tick(rival, start):
    ghost = Ghost(rival, start)
    for tick in range(start, start + 300):
        ghost.follow(tick)
        assert (
            rival.game.view(ghost.state)["player"]
            == rival.game.view(rival.state_at(min(tick, 240)))["player"]
        )
    assert (ghost.state.score, ghost.is_flying) == (rival.state.score, False)


def test_a_high_score_leads_to_a_race_on_the_same_field_that_ranks_too(ui, rival):
    ui.tap("league")
    ui.choose("game", "centipede")
    ui.choose("category", "easy")
    ui.tap_at(ui.control("list").row_rect(0).centre)
    ui.tap("race")
    assert ui.front.match.state.mushrooms == rival.state_at(0).mushrooms
    run = race_for(ui, 200)
    then = rival.state_at(run.length)
    assert ui.front.view.ghost == (then.x, then.y)
    assert ui.front.gauges[-1].value == run.state.score - then.score < 0
    ui.press("escape")
    ui.tap("end", "confirm")
    run.journal.wait()
    ui.wait_until(lambda: isinstance(ui.front, GameOverDialog))
    assert ui.front.heading == "The ghost wins"
    assert [score.match for score in ui.app.store.high_scores("centipede")] == [rival.id, run.id]
    assert ui.front.place == 2


def test_the_high_scores_open_on_the_list_that_was_entered_last(ui, rival):
    ui.tap("league")
    assert [line.match for line in ui.front.sheet.lines] == [rival.id]


def test_the_start_screen_offers_a_race_against_the_record_of_its_difficulty(ui, rival):
    ui.tap("new centipede")
    ui.choose("difficulty", "easy")
    ui.tap("race")
    assert ui.front.match.timeline.started.ghost == rival.id
    assert any(getattr(child, "content", "") == "Race" for child in ui.front.children)


def test_a_resumed_race_finds_its_ghost_and_goes_on_alone_once_that_is_deleted(ui, rival):
    ui.app.navigator.replay(rival)
    ui.tap("race")
    run = race_for(ui, 50)
    ui.app.navigator.go_home()
    ui.app.navigator.resume(run.id)
    assert ui.app.stack.layers[1].ghost.state.tick == run.length
    ui.app.store.delete(rival.id)
    ui.app.navigator.resume(run.id)
    assert ui.app.stack.layers[1].ghost is None


def test_a_pointer_takes_the_ship_round_a_mushroom_that_would_hold_it_for_ever(rival):
    world = rival.state_at(0).working_copy()
    world.mushrooms, world.y = mushroom.EMPTY_FIELD, 236 * PIXEL
    mushroom.plant(world, cell_at(100 * PIXEL, world.y))
    helped = unhelped = world.sealed()
    for _tick in range(30):
        helped = advance(helped, {0: parse(round_mushrooms("aim 20 236", helped))}, 1)[0]
        unhelped = advance(unhelped, {0: parse("aim 20 236")}, 1)[0]
    assert (helped.x, helped.y) == (20 * PIXEL, 236 * PIXEL)
    assert unhelped.x > 100 * PIXEL
