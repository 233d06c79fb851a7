"""Names as people type them."""

import pytest

from core.support.text import clean_name, printable


@pytest.mark.parametrize("name", ["[b]Ada[/b]", 'O\'Neil "x"', "Ярослава", "👩\u200d🚀", "x" * 40])
def test_markup_quotes_and_other_scripts_stay_as_they_are(name):
    assert printable(clean_name(name)) == name


def test_both_spellings_of_an_umlaut_are_one_name():
    assert clean_name("Jo\u0308rg") == clean_name(" J\xf6rg ")


def test_characters_that_steer_a_terminal_are_shown_harmlessly():
    assert printable("a\x1b[2J\n\u202eb") == "a\ufffd[2J\ufffd\ufffdb"
