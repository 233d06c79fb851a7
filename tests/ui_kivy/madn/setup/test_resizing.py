"""Trying another number of players loses nobody."""

from itertools import product

import pytest

from ui_kivy.madn.setup.table_plan import TablePlan

PEOPLE = ["black:human:Oma", "yellow:human:Opa", "red:human:Ida", "green:human:Ole"]
MIXED = ["green:clever", "red:human:Ida", "black:strong", "yellow:human"]


@pytest.mark.parametrize("players", [PEOPLE, MIXED])
def test_any_way_through_other_numbers_leads_back_to_the_same_table(players):
    for detour in product(range(2, 7), repeat=3):
        plan = TablePlan.of({}, {"players": players})
        for count in (*detour, 4):
            plan.resize(count)
        assert plan.options["players"] == players


def test_a_colour_chosen_in_between_is_kept_and_no_name_sits_twice():
    plan = TablePlan.of({}, {"players": PEOPLE})
    plan.resize(3)
    plan.choose_colour(0, "red")
    plan.rename(plan.seats[1], "Ole")
    plan.resize(4)
    assert plan.seats[0].colour == "red"
    assert [seat.name for seat in plan.seats] == ["Oma", "Ole", "Ida", ""]
