"""A typed list's file stays in its folder, and gives back what was typed."""

import pytest

from core.hangman.reader.typed_list import clues_in, file_of
from core.hangman.reader.word_list import parse_word_list
from core.support.errors import Refused
from eventstore.userdata.targets import check_export_target
from eventstore.userdata.typed_lists import is_typed_list, save_typed_list, typed_list_path


@pytest.mark.parametrize(
    ("name", "stem"),
    [("Unit 3", "Unit 3"), ("../a\\b", "-a-b"), ("nul", "nul_"), ("Wer? 5:b.", "Wer- 5-b")],
)
def test_any_name_gives_a_plain_file_in_the_folder(tmp_path, name, stem):
    path = typed_list_path(tmp_path, name)
    assert (path.stem, is_typed_list(tmp_path, path)) == (stem, True)


def test_a_list_needs_a_name(tmp_path):
    with pytest.raises(Refused, match="name"):
        typed_list_path(tmp_path, " .. ")


@pytest.mark.parametrize(
    "clues",
    [
        {"Deutsch": "Englisch", "Wort": "word"},
        {"mouse, mice": 'a "b"; c, d', "er/sie": "", "ja - nein": "1 = 2"},
        {"Ei": ""},
        {"der": "7", "die": "8", "das": "9"},
        {"-ung": "= Endung", "-heit": "auch **eine** Endung", "Haus": "1. Bau 2. Heim 3. Sippe"},
    ],
)
def test_the_file_gives_back_what_was_typed(clues):
    found = parse_word_list(file_of(clues))
    assert dict(zip(found.words, found.clues, strict=True)) == clues_in(file_of(clues)) == clues
    assert found.report() == []


def test_an_export_does_not_replace_it(tmp_path):
    (tmp_path / "spielkiste.db").touch()
    path = typed_list_path(tmp_path, "Friday")
    save_typed_list(path, file_of({"Ei": ""}))
    with pytest.raises(Refused):
        check_export_target(path, None)
