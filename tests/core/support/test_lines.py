"""Cutting a text into blocks changes none of its lines."""

from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from core.support import lines


@given(st.text("aä\n\r\v\f\x1c\x1d\x1e\x1f\x85\u2028\u2029"), st.integers(1, 5))
def test_the_lines_are_those_of_splitlines_wherever_a_block_ends(text, block):
    data = text.encode()
    with patch.object(lines, "BLOCK", block):
        assert list(lines.lines_of(text)) == text.splitlines()
        pieces = [line for piece in lines.blocks_of(data) for line in piece.splitlines(True)]
    assert pieces == data.splitlines(keepends=True)
