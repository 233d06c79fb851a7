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
        ("yellow:random:Oma", "human", COMPUTERS, "Oma"),
    ],
)
def test_a_roll_and_a_win_count_for_whoever_held_the_seat_at_the_time(
    player, kind_at_the_end, rolled, won
):
    position = {"yellow": [39, 41, 42, 43], "red": [B, B, B, B]}
    match = start(
        players=[player, "red:human:Ole"], dice="manual", position=position, turn="yellow"
    )
    when(match, 1)
    if kind_at_the_end not in player:
        match.hand_over("yellow", kind_at_the_end)
    tallies = when(match, "move 39").timeline.summary().tallies
    assert [name for name, counts in tallies.items() if "face 1" in counts] == [rolled]
    assert [name for name, counts in tallies.items() if "wins" in counts] == [won]
