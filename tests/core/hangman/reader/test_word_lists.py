"""Own lists in the forms in which people save them."""

import unicodedata

import pytest

from core.hangman.reader.word_list import parse_word_list
from core.support.errors import Refused

WORDS = ["Löwe", "Übung", "Straße", "Rote Bete", "Käse", "Mühle"]
LIST = "".join(f"{word}\n" for word in WORDS)
ROWS = "".join(f"{number};{word};so, so\n" for number, word in enumerate(WORDS))
TABLE = f"Nr;Wort;Notiz\n{ROWS}"
PAIRS = LIST.replace("\n", ";x\n")
FORMS = {
    "decomposed": unicodedata.normalize("NFD", LIST),
    "blank lines and spaces": LIST.replace("\n", " \t\n\n\u00a0 "),
    "duplicates": f"{LIST}löwe\n{LIST}",
    "no last line end": LIST.strip(),
    "one headed column": f"WORD\n{LIST}",
    "one padded column": f"Wort\n{LIST}".replace("\n", ";;\n"),
    "one quoted column": "".join(f'"{word}"\n' for word in WORDS),
    "no heading": PAIRS,
    "tabs": TABLE.replace(";", "\t"),
    "commas": TABLE.replace("so, so", '"so, so"').replace(";", ","),
    "declared delimiter": f"sep=;\n{TABLE}",
    "titles": f"Tiere, Klasse 3\nWoche 2;;\n;;\n{TABLE}",
    "a block of titles": f"Klasse;3b\nFach;Deutsch\nWoche;2\n\nWort;Notiz\n{PAIRS}",
    "labelled titles": f"Klasse:;3b\nFach:;Deutsch\nWoche:;2\nWort;Notiz\n{PAIRS}",
    "rows without a word": f"{TABLE}7\n8;;\n",
    "few notes under a heading": f"Wort;Notiz\n{LIST}",
    "narrow titles": f"Tiere\nKlasse drei\nWoche zwei\n{TABLE}",
    "two wide titles": f"Fach;Deutsch\nKlasse;drei\nWort;Notiz\n{PAIRS}",
    "both headings": f"Wort;word\n{PAIRS}",
    "a note of two lines": TABLE.replace("so, so", '"so\nso"'),
}


def parsed(data):
    found = parse_word_list(data)
    return list(found.words), list(found.skipped)


@pytest.mark.parametrize("text", [LIST, TABLE], ids=["list", "table"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman", "cp850"]
)
def test_every_encoding_gives_the_same_words(text, encoding):
    assert parsed(text.encode(encoding)) == (WORDS, [])


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\v", "\u2028"])
def test_every_line_end_gives_the_same_words(end):
    for text in (LIST, TABLE):
        assert parsed(text.replace("\n", end).encode()) == (WORDS, [])


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_words(form):
    assert parsed(FORMS[form].encode()) == (WORDS, [])


@pytest.mark.parametrize("word", ["o’clock", "Nord–Süd–Ost", "Škoda", "mamá", "Café"])
def test_windows_text_is_not_mistaken_for_an_older_encoding(word):
    assert list(parse_word_list(word.encode("cp1252")).words) == [word]


@pytest.mark.parametrize("text", ["Haus\nWort\nBaum", "Haus;house\nWort;word\nBaum;tree"])
def test_the_word_wort_in_a_vocabulary_is_no_heading(text):
    assert list(parse_word_list(text.encode()).words) == ["Haus", "Wort", "Baum"]


def test_a_stray_comma_or_quotation_mark_in_a_plain_list_cuts_nothing_off():
    words, skipped = parsed(b'Wort\nHaus\nja, nein\n"Baum\nMaus')
    assert (words, [entry.line for entry in skipped]) == (["Haus", "ja, nein", "Maus"], [4])


def test_unplayable_entries_are_reported_with_their_lines():
    words, skipped = parsed(f"Ei\n\nR2D2\nслово\nx\n{'a' * 41}\n{'b' * 40}".encode())
    assert words == ["Ei", "b" * 40]
    assert [entry.line for entry in skipped] == [3, 4, 5, 6]
    assert str(skipped[0]) == "Line 3: 'R2D2' is skipped: '2' is not a letter of the game."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no entries"),
        (b"Wort\n", "no entries"),
        (b"1;10\n2;20\n", "Line 1: '1'"),
        (b'["Haus", "Baum"]', "JSON"),
        (b"<!DOCTYPE html><p>Haus</p>", "HTML"),
        (b'Wort;x\nHaus;"a\nBaum;b\n', "Line 2: a quotation mark"),
        (b"PK\x03\x04", "Save it as text or CSV"),
        (LIST.encode("utf-16")[:-1], "cut short"),
        ("слово".encode("cp1251"), "Save it as UTF-8"),
    ],
)
def test_a_file_without_words_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        parse_word_list(data)


def test_the_next_column_holds_the_clues():
    found = parse_word_list(b"Haus;house\nhaus;home\nBaum;\n")
    assert [found.clue_of(word) for word in found.words] == ["house", None]
