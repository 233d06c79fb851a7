"""The set-up screen and the table plan behind it."""

from hypothesis import given
from hypothesis import strategies as st

from core.madn.board import board_for
from core.madn.options import set_table
from ui_kivy.madn.setup.table_plan import TablePlan


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["count", "colour", "kind", "preset", "first"]),
            *[st.integers(0, 59)] * 2,
        )
    )
)
def test_every_sequence_of_edits_leaves_a_legal_seating(edits):
    plan = TablePlan.of({}, {})
    for edit, first, second in edits:
        index, colours = first % len(plan.seats), board_for(len(plan.seats)).colours
        if edit == "count":
            plan.resize(2 + first % 5)
            assert len(plan.seats) == 2 + first % 5
        elif edit == "colour":
            plan.choose_colour(index, colours[second % len(colours)])
            assert plan.seats[index].colour == colours[second % len(colours)]
        elif edit == "preset":
            plan.choose_preset(preset := ("classic", "short", "teams")[second % 3])
            assert plan.preset == preset
        elif edit == "first":
            plan.choose_first(plan.seats[index])
        else:
            plan.seats[index].kind = ("human", "random", "clever")[second % 3]
        assert len(set_table(0, plan.options).players) == len(plan.seats)


def test_the_table_and_the_names_are_remembered_after_a_restart(launch):
    ui = launch()
    ui.tap("new madn")
    ui.choose("count", 3)
    ui.tap(
        "colour 0", "purple", "more", "barriers", "done", "name 0", "new", "key j", "key ö", "done"
    )
    options = ui.front.plan.options
    assert options["players"][0] == "purple:human:Jö"
    ui.tap("start")

    ui = launch()
    ui.tap("new madn")
    assert ui.front.plan.options == options
    ui.tap("name 0", "new", "key x", "done")
    ui.choose("kind 1", "human")
    ui.tap("name 1", "person Jö")
    assert [seat.name for seat in ui.front.plan.seats] == ["X", "Jö", ""]


def test_a_remembered_table_that_makes_no_sense_gives_way_to_the_default():
    assert TablePlan.of({"players": ["pink:human"]}, {}) == TablePlan.of({}, {})


def test_both_capture_rules_together_get_a_warning(ui):
    def warns():
        return any("very long" in getattr(child, "content", "") for child in ui.front.children)

    ui.tap("new madn", "more", "must_capture")
    assert not warns()
    ui.tap("backward_capture")
    assert warns()
