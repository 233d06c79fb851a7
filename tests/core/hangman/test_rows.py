"""Dividing a text into rows."""

import pytest

from core.hangman.rows import text_table


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        ("apple\nApfel;pear\nBirne;house\nHaus;", 1),
        ("apple\nApfel;pear\nBirne;house\nHaus", 1),
        ("Unit 3\napple;Apfel\npear;Birne\nhouse;Haus", 0),
        ("Unit 3;\napple;Apfel\npear;Birne\nhouse;", 0),
    ],
)
def test_cards_with_a_line_end_between_word_and_clue_are_doubted(text, doubts):
    assert len(text_table(text).doubts) == doubts
