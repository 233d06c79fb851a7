"""Lines with Hebrew or Arabic in them."""

import pytest

from ui_kivy.toolkit.drawing.direction import drawing_order

ALEF, BET = "\u05d0", "\u05d1"


@pytest.mark.parametrize(
    ("line", "order"),
    [
        (f"{ALEF}{BET} wins!", f"{BET}{ALEF} wins!"),
        (f"{ALEF}{BET} (12)", f"(12) {BET}{ALEF}"),
        (f"{ALEF}{BET} · 12 points", f"{BET}{ALEF} · 12 points"),
        ("Oma (12)", "Oma (12)"),
    ],
)
def test_only_what_is_read_leftwards_is_turned_round(line, order):
    assert drawing_order(line) == order
