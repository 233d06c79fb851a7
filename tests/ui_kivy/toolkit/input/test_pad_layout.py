"""SDL's mappings, in the forms that real gamepads have."""

import pytest

from ui_kivy.toolkit.input.pad_layout import pad_layout


@pytest.mark.parametrize(
    ("entry", "keys"),
    [
        ("a:b2,b:b1", {("b", 2, 1): "enter", ("b", 1, 1): "escape"}),
        ("leftstick:b9,guide:b8,rightx:a3,crc:1a2b", {}),
        ("leftx:a3", {("a", 3, -1): "left", ("a", 3, 1): "right"}),
        ("lefty:a1~", {("a", 1, 1): "up", ("a", 1, -1): "down"}),
        ("dpleft:-a0,dpright:+a0", {("a", 0, -1): "left", ("a", 0, 1): "right"}),
        ("-leftx:b4,dpup:b11", {("b", 4, 1): "left", ("b", 11, 1): "up"}),
        # A trigger rests at the negative end of its axis.
        ("righttrigger:a5", {("a", 5, 1): "enter"}),
    ],
)
def test_a_mapping_gives_each_part_its_key(entry, keys):
    layout = pad_layout(f"0300,Pad 2,{entry},platform:Linux")
    assert {part: key for part, key in layout.items() if part[0] != "h"} == keys


def test_an_unknown_make_steers_fires_and_goes_back():
    assert set(pad_layout(None).values()) == {"left", "right", "up", "down", "enter", "escape"}
