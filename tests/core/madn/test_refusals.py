"""Every refused command gets its reason, and changes nothing."""

import pytest

from core.support.errors import Refused
from tests.support.madn import B, given, pieces, start, when

BACK = {"backward_capture": True}


@pytest.mark.parametrize(
    ("yellow", "table", "die", "command", "reason"),
    [
        ([B, B, B, 3], {}, None, "move 3", "Roll the die first"),
        ([B, B, B, 3], {}, None, "roll", "real die"),
        ([B, B, B, 3], {}, None, "roll 7", "real die"),
        ([B, B, B, 3], {}, None, "", "not a command"),
        ([B, B, B, 3], {}, 2, "roll 2", "shows 2: move a piece first"),
        ([B, B, B, 3], {}, 2, "jump", "'jump' is not a command. Try: move 3"),
        ([B, B, B, 3], {}, 2, "move " + "9" * 5000, "not a command"),
        ([B, B, B, 3], {}, 2, "move 4", "no piece on position 4"),
        ([B, B, B, 3], {}, 2, "move -1", "takes a 6"),
        ([B, B, 0, 3], {}, 2, "move 3", "on A has to leave first"),
        ([B, B, 0, 3], {}, 6, "move -1", "on A has to leave first"),
        ([B, B, B, 3], {}, 6, "move 3", "6 has to bring a new piece out"),
        ([B, B, 0, 6], {}, 6, "move -1", "own pieces stands there"),
        ([B, B, 3, 5], {}, 2, "move 3", "own pieces stands there"),
        ([B, B, 3, 42], {}, 2, "move 42", "beyond the end of the goal"),
        ([B, B, 39, 40], {}, 2, "move 39", "jump over another in the goal"),
        ([B, 4, 5, 5], {"barriers": True}, 2, "move 4", "barrier blocks"),
        ([B, B, 3, 9], {"red": [B, B, B, 25], "must_capture": True}, 2, "move 9", "have to"),
        ([B, B, B, 7], {"red": [B, B, B, 25]}, 2, "back 7", "not among this match's house rules"),
        ([B, B, 0, 7], BACK | {"red": [B, B, B, 25]}, 2, "back 7", "on A has to leave first"),
        ([B, B, B, 2], BACK, 2, "back 2", "never onto or past its A"),
        ([B, B, B, 40], BACK, 2, "back 40", "only on the track"),
        ([B, B, B, 7], BACK, 2, "back 7", "only to capture"),
        ([B, 6, 6, 7], BACK | {"barriers": True}, 2, "back 7", "barrier blocks"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_an_illegal_command_gets_its_reason(yellow, table, die, command, reason):
    match = given(yellow=yellow, **table)
    if die is not None:
        when(match, die)
    before = match.timeline
    with pytest.raises(Refused, match=reason):
        match.do(command)
    assert match.timeline is before


def test_the_built_in_die_cannot_be_told_what_to_show():
    with pytest.raises(Refused, match="built-in die"):
        start().do("roll 6")


def test_a_second_tap_on_the_die_does_not_roll_again():
    match = start(position={"yellow": [B, B, B, 3], "red": [B, B, B, 3]}, turn="yellow")
    match.do("roll")
    with pytest.raises(Refused, match="move a piece first"):
        match.do("roll")
    assert match.state.rolls == 1


def test_spare_blanks_in_a_command_do_not_matter():
    match = when(given(yellow=[B, B, B, 3]), " roll  2\n", "move\t3 ")
    assert pieces(match, "yellow") == [B, B, B, 5]
