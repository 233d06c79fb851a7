"""Quizlet's exports, which quote nothing: read rightly at any length, or else with a doubt."""

from itertools import islice, product
from string import ascii_lowercase

import pytest

from core.hangman.reader.reading import Reading
from core.hangman.reader.rows import ROWS_TO_JUDGE_BY
from core.hangman.reader.word_list import parse_word_list
from core.support.errors import Refused

LONG = ROWS_TO_JUDGE_BY + 20
CARDS = {
    "plain": ("apple{}", "Apfel"),
    "punctuated": ("apple{}, apples", "Apfel, der; Obst"),
    "a definition of two lines": ("apple{}", "Apfel\nObst"),
    "a definition of three lines": ("apple{}", "Apfel\nObst\nrote Frucht"),
    "a term of two lines": ("apple{}\nfruit", "Apfel"),
}


def deck(kind, count):
    term, definition = CARDS[kind]
    endings = map("".join, islice(product(ascii_lowercase, repeat=2), count))
    return [(term.format(ending), definition) for ending in endings]


def exported(cards, cell, row, closed=False, line_end="\n"):
    text = row.join(map(cell.join, cards)) + row * closed
    return parse_word_list(text.replace("\n", line_end).encode())


def pairs(found):
    return list(zip(found.words, found.clues, strict=True))


def on_one_line(cards):
    return [(term.replace("\n", " "), meaning.replace("\n", " ")) for term, meaning in cards]


@pytest.mark.parametrize("count", [4, LONG])
@pytest.mark.parametrize("row", [";", "\n\n", "~~"])
@pytest.mark.parametrize("cell", ["\t", ",", " - "])
@pytest.mark.parametrize("kind", CARDS)
def test_cards_with_a_mark_of_their_own_are_read_rightly(kind, cell, row, count):
    cards = deck(kind, count)
    assert pairs(exported(cards, cell, row)) == on_one_line(cards)


@pytest.mark.parametrize("count", [3, LONG])
@pytest.mark.parametrize("row", [";", "\n\n", "~~", ";\n", "\n---\n"])
@pytest.mark.parametrize(("closed", "line_end"), [(True, "\n"), (False, "\r\n")])
def test_a_line_end_may_stand_between_term_and_definition(row, count, closed, line_end):
    cards = deck("plain", count)
    found = exported(cards, "\n", row, closed, line_end)
    assert pairs(found) == cards
    assert "several lines" in found.report()[0]


@pytest.mark.parametrize("cell", ["\t", ",", " - ", "-"])
@pytest.mark.parametrize("kind", [kind for kind in CARDS if "lines" in kind])
def test_a_line_end_both_inside_and_between_cards_is_doubted(kind, cell):
    assert exported(deck(kind, LONG), cell, "\n").doubts


@pytest.mark.parametrize(("cell", "row"), [("-", ";"), ("-", "~~"), ("\n", ";\n")])
def test_cards_that_cannot_be_divided_for_sure_are_doubted(cell, row):
    cards = deck("plain", LONG)
    cards[-2] = ("pear", "Birne\nObst")
    assert exported(cards, cell, row).doubts


@pytest.mark.parametrize("count", [3, LONG])
@pytest.mark.parametrize("row", [";", "\n\n", "~~"])
def test_a_hyphen_divides_cards_that_have_a_mark_of_their_own(row, count):
    cards = [*deck("plain", count), ("mail", "E-Post")]
    found = exported(cards, "-", row)
    assert pairs(found) == cards
    assert "first hyphen" in found.report()[0]


@pytest.mark.parametrize(
    ("words", "row"),
    [(["E-Mail", "T-Shirt", "U-Bahn"], "\n\n"), (["ice-cream", "well-known", "make-up"], "\n")],
)
def test_words_with_hyphens_stay_whole(words, row):
    assert list(parse_word_list(row.join(words).encode()).words) == words


@pytest.mark.parametrize(
    ("cell", "row"),
    [("—", "\n"), ("<>", "\n"), ("\t", "; "), (": ", ";\n"), ("\t\t", ";\n"), (": ", "\n---\n")],
)
def test_unusual_marks_are_read_rightly(cell, row):
    cards = deck("plain", 5)
    assert pairs(exported(cards, cell, row, closed=True)) == cards


def test_the_first_card_may_lack_its_definition():
    cards = [("pear", ""), *deck("plain", 3)]
    assert pairs(exported(cards, "\t", ";")) == cards


def test_a_first_card_that_could_label_a_worksheet_is_kept():
    cards = [("Schule", "school"), *deck("plain", 3)]
    assert pairs(exported(cards, "\t", "\n\n")) == cards


@pytest.mark.parametrize("cell", ["\t", ","])
def test_a_definition_keeps_the_quotation_that_it_begins_with(cell):
    cards = [*deck("plain", 3), ("hello", '"Hallo" am Telefon')]
    assert pairs(exported(cards, cell, "\n")) == cards


@pytest.mark.parametrize("count", [2, 3, 9])
@pytest.mark.parametrize("kind", CARDS)
def test_no_choice_of_signs_is_misread_in_silence(kind, count):
    cells = ["\t", ",", " - ", "-", "—", ":", ": ", "=", "|", "/", ".", "...", "~", "@", "<>"]
    rows = ["\n", ";", "\n\n", "##", "//", "$", ";\n", "\n---\n"]
    cards = deck(kind, count)

    def is_misread(cell, row, closed):
        try:
            found = exported(cards, cell, row, closed)
        except Refused:
            return False
        return pairs(found) != on_one_line(cards) and not found.doubts

    assert [marks for marks in product(cells, rows, [False, True]) if is_misread(*marks)] == []


@pytest.mark.parametrize(
    ("card", "doubt"),
    [
        (("pear", "Birne\nObst"), f"Line {LONG + 2} has no clue"),
        (("mouse,mice", "Maus"), f"Line {LONG + 1} has more columns"),
    ],
)
def test_a_single_odd_card_is_reported_however_late_it_comes(card, doubt):
    (line,) = exported([*deck("plain", LONG), card], ",", "\n").report()
    assert line.startswith(doubt)


@pytest.mark.parametrize("count", [3, LONG])
@pytest.mark.parametrize(("cell", "meaning"), [(";", "Apfel"), ("\t", "Apfel;Obst")])
def test_a_table_below_a_title_is_no_set_of_cards(cell, meaning, count):
    cards = [(term, meaning) for term, _meaning in deck("plain", count)]
    assert pairs(exported([("Unit 3",), *cards], cell, "\n")) == cards


@pytest.mark.parametrize(
    ("title", "mark", "farewell"),
    [
        ("Obst", " - ", "Ende"),
        ("Obst", "=", "Viel Erfolg!"),
        ("Unit 3", ";", "Ende"),
        ("Vokabeln für Freitag", ";", "Ende"),
    ],
)
def test_a_table_between_a_title_and_a_farewell_keeps_its_pairs(title, mark, farewell):
    cards = deck("plain", 5)
    assert set(cards) < set(pairs(exported([(title,), *cards, (farewell,)], mark, "\n")))


def test_naming_a_heading_makes_the_lines_rows():
    text = b"Obst\napple;Apfel\npear;Birne\nplum"
    assert list(parse_word_list(text).words) == ["Obst", "Apfel", "Birne"]
    assert list(parse_word_list(text, reading=Reading(heading=1)).words) == [
        "apple",
        "pear",
        "plum",
    ]
