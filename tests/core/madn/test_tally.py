"""Whose statistics a match adds to."""

import pytest

from core.madn.tally import COMPUTERS
from tests.support.madn import B, start, when


@pytest.mark.parametrize(
    ("player", "kind_at_the_end", "rolled", "won"),
    [
        ("yellow:human", "human", "yellow", "yellow"),
        ("yellow:human:Oma", "human", "Oma", "Oma"),
        ("yellow:human:Oma", "random", "Oma", COMPUTERS),
        ("yellow:random", "random", COMPUTERS, COMPUTERS),
    ],
)
def test_a_name_keeps_its_rolls_but_not_its_win_once_a_computer_has_the_seat(
    player, kind_at_the_end, rolled, won
):
    position = {"yellow": [39, 41, 42, 43], "red": [B, B, B, B]}
    match = start(
        players=[player, "red:human:Ole"], dice="manual", position=position, turn="yellow"
    )
    if kind_at_the_end not in player:
        match.seat("yellow", kind_at_the_end)
    tallies = when(match, 1, "move 39").timeline.summary().tallies
    assert [name for name, counts in tallies.items() if "face 1" in counts] == [rolled]
    assert [name for name, counts in tallies.items() if "wins" in counts] == [won]
