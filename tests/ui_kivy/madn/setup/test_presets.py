"""The presets, the second page, and the expected duration."""

from statistics import mean

import pytest

from core.madn.lengths import expected_rolls
from core.madn.options import set_table
from core.madn.simulation import playouts
from ui_kivy.madn.setup.duration import about, expected_seconds
from ui_kivy.madn.setup.table_plan import TablePlan

FOUR = ["yellow:random", "green:random", "red:random", "black:random"]


def started(ui):
    return ui.front.match.timeline.started


def test_a_preset_is_one_tap_and_is_there_again_next_time(ui):
    ui.tap("new madn", "short", "start")
    assert started(ui).head_start == (2, 2, 2, 2)
    ui.app.navigator.go_home()
    ui.tap("new madn")
    ui.choose("count", 5)
    assert ui.front.plan.preset == "short"
    ui.tap("classic", "start")
    assert started(ui).head_start == ()


@pytest.mark.parametrize(("count", "seats"), [(2, 4), (3, 4), (4, 4), (5, 6)])
def test_teams_fill_the_table_up_and_rest_while_the_number_does_not_fit(count, seats):
    plan = TablePlan.of({}, {})
    plan.resize(count)
    plan.choose_preset("teams")
    assert (len(plan.seats), plan.setup.teams) == (seats, True)
    plan.resize(3)
    assert (plan.preset, plan.setup.teams) == ("classic", False)
    plan.resize(seats)
    assert plan.preset == "teams"


def test_a_childs_head_start_and_first_turn_follow_it_to_another_colour(ui):
    ui.tap("new madn", "more")
    ui.choose("tab", "start")
    ui.choose("head start 0", 2)
    ui.tap("begins 0", "done", "colour 0", "red")
    assert ui.front.plan.preset is None
    ui.tap("start")
    assert (started(ui).head_start, started(ui).first) == ((0, 0, 2, 0), "red")


def test_the_first_page_says_who_was_chosen_to_start(ui, written):
    ui.app.navigator.set_up("madn", {"players": ["yellow:human:Leni", "red:random"]})
    ui.tap("more")
    ui.choose("tab", "start")
    ui.tap("begins 0", "done")
    assert "Leni starts" in written


def test_one_person_may_hold_a_team_but_not_two_sides(ui):
    players = ["yellow:human:Anna", "green:random", "red:human:Anna", "black:random"]
    ui.app.navigator.set_up("madn", {"players": players, "teams": True})
    ui.tap("classic", "start")
    assert (ui.toast, ui.app.store.count()) == (
        "Anna is already at the table. Choose another name.",
        0,
    )
    ui.tap("teams", "more", "start")
    assert [player.name for player in started(ui).players][::2] == ["Anna", "Anna"]


@pytest.mark.parametrize(
    "options",
    [
        {"head_start": {"yellow": 2}},
        {"head_start": {"yellow": 2, "green": 1, "red": 2}},
        {"head_start": 2, "teams": True, "must_capture": True},
        {"head_start": 2, "barriers": True, "safe_start": True, "start_in_yard": True},
    ],
)
def test_the_expected_rolls_are_near_those_of_real_matches(options):
    rolls = mean(playout.rolls for playout in playouts(["random"] * 4, 100, 2, options))
    assert expected_rolls(set_table(0, {"players": FOUR, **options})) == pytest.approx(
        rolls, rel=0.2
    )


@pytest.mark.parametrize("pace", ["calm", pytest.param("fast", marks=pytest.mark.slow)])
def test_the_expected_time_for_a_roll_is_what_the_screen_takes(ui, pace):
    ui.app.settings.pace = pace
    match = ui.app.store.new("madn", {"players": FOUR, "first": "red"}, seed=1)
    ui.app.navigator.play(match)
    ui.wait(80, frame=0.04)
    setup = match.timeline.started
    expected = expected_seconds(setup, pace) / expected_rolls(setup)
    assert 80 / match.state.rolls == pytest.approx(expected, rel=0.2)


def test_a_duration_is_rounded_more_the_longer_it_is():
    said = [about(minutes * 60) for minutes in (0.2, 7.4, 23, 100, 110, 200)]
    assert said == [
        f"about {time}" for time in ("1 min", "7 min", "25 min", "90 min", "2 hours", "3 hours")
    ]


def test_the_remembered_table_follows_a_renamed_person(ui):
    ui.app.navigator.set_up("madn", {"players": ["yellow:human:Omma", "red:random"]})
    ui.tap("start")
    ui.app.navigator.go_home()
    ui.app.store.people.rename("Omma", "Oma")
    ui.tap("new madn", "start")
    assert started(ui).players[0].name == "Oma"


def test_the_teams_tile_says_who_would_play_together():
    plan = TablePlan.of({}, {"players": ["yellow:human:Oma", "red:human:Opa"]})
    assert plan.with_preset("teams").line_up == "Oma & Opa against Computer"


def test_one_switch_makes_a_team_match_short(ui):
    ui.tap("new madn", "teams", "more")
    ui.choose("tab", "start")
    ui.tap("short", "start")
    assert (started(ui).teams, started(ui).head_start) == (True, (2, 2, 2, 2))
