"""Excel workbooks, sound and hostile."""

import tracemalloc
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from core.hangman.reader import workbook
from core.hangman.reader.reading import Reading
from core.hangman.reader.word_list import parse_word_list
from core.support.errors import Refused

SHEET = "xl/worksheets/sheet1.xml"
ROWS = [
    ["Unit 3"],
    [],
    ["Nr", "Englisch", "Deutsch"],
    [1, "pencil", "Bleistift"],
    [2, True, "wahr"],
]


def book(*sheets):
    made, saved = Workbook(), BytesIO()
    for number, rows in enumerate(sheets):
        sheet = made.create_sheet(f"Week {number + 1}") if number else made.active
        for row in rows:
            sheet.append(row)
    made.save(saved)
    return saved.getvalue()


def changed(part, old, new, rows=ROWS):
    saved = BytesIO()
    with ZipFile(BytesIO(book(rows))) as source, ZipFile(saved, "w", ZIP_DEFLATED) as copy:
        assert old in source.read(part)
        for name in source.namelist():
            content = source.read(name)
            copy.writestr(name, content.replace(old, new) if name == part else content)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "report"),
    [
        ("xlsxwriter-inline-strings", ""),
        ("xlsxwriter-rich-text", ""),
        ("xlsxwriter-chart-first", ""),
        ("pyexcelerate", ""),
        ("libreoffice-empty-first-sheet", ""),
        ("libreoffice-formulas", ""),
        ("libreoffice-numbers", ""),
        ("libreoffice-merged", "The words were taken from column 2, though column 1 has some."),
        ("libreoffice-two-sheets", "Only the sheet 'U2' was read, not the others."),
    ],
)
def test_workbooks_of_other_programs_give_the_same_words(name, report):
    found = parse_word_list((Path(__file__).with_name("workbooks") / f"{name}.xlsx").read_bytes())
    assert list(found.words) == ["Birne", "Gabel", "Rote Bete", "Tür"]
    assert list(found.clues) == ["pear", "fork", "beetroot", "front door"]
    assert "".join(found.report()) == report


def test_formulas_without_results_are_named():
    assert "no results" in parse_word_list(book([["Haus"], ['="Baum"']])).report()[0]
    with pytest.raises(Refused, match="no results"):
        parse_word_list(book([['="Baum"']]))


def test_an_error_is_no_clue():
    found = parse_word_list(book([["Haus", "house"], ["Baum", "#N/A"], ["Ei", "#DIV/0!"]]))
    assert list(found.clues) == ["house", "", ""]


def test_a_filter_gives_an_unknown_heading_away():
    rows = [["Küche", "Kitchen"], ["Birne", "Pear"], ["Gabel", "Fork"]]
    filtered = changed(SHEET, b"</sheetData>", b'</sheetData><autoFilter ref="A1:B3"/>', rows)
    assert "may be a heading" in parse_word_list(filtered).report()[0]
    assert parse_word_list(book(rows)).report() == []


def test_a_sheet_is_read_like_any_table():
    found = parse_word_list(book(ROWS))
    assert (list(found.words), list(found.clues)) == (["pencil"], ["Bleistift"])
    assert list(found.skipped) == [(5, "=TRUE")]
    turned = parse_word_list(book(ROWS), reading=Reading(column="Deutsch"))
    assert (turned.words[0], turned.clues[0]) == ("Bleistift", "pencil")


def test_empty_sheets_are_passed_over_and_further_ones_reported():
    assert parse_word_list(book([], [["Haus"]], [])).report() == []
    found = parse_word_list(book([], [["Haus"]], [["Baum"]]))
    assert list(found.words) == ["Haus"]
    assert found.report() == ["Only the sheet 'Week 2' was read, not the others."]


def test_a_note_on_the_first_sheet_is_not_the_list():
    assert list(parse_word_list(book([["Read me"]], ROWS)).words) == ["pencil"]


def test_styles_are_never_read():
    assert list(parse_word_list(changed("xl/styles.xml", b"</", b"<")).words) == ["pencil"]


def test_a_wrongly_stated_size_hides_nothing():
    assert list(parse_word_list(changed(SHEET, b'"A1:C5"', b'"A1"')).words) == ["pencil"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: book([]), "no entries"),
        (lambda: book(ROWS)[:-200], "damaged"),
        (lambda: changed(SHEET, b"</sheetData>", b"<row"), "damaged"),
        (lambda: changed("[Content_Types].xml", b"sheet.main", b"document.main"), "Save it as"),
        (lambda: changed(SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "dam"),
        (lambda: changed(SHEET, b'<row r="5"', b'<row r="999999999999"'), "too large"),
        (lambda: changed(SHEET, b"</row>", b"<c/>" * 300_000 + b"</row>"), "too large"),
        (lambda: changed("xl/workbook.xml", b"</sheets>", b"<a/>" * 60_000), "too large"),
    ],
    ids=[
        "empty",
        "cut short",
        "malformed",
        "a letter",
        "entities",
        "a row far below",
        "cells",
        "index",
    ],
)
def test_a_bad_workbook_is_refused_with_the_cause(make, cause, monkeypatch):
    monkeypatch.setattr(workbook, "_LAST_ROW", 1000)
    with pytest.raises(Refused, match=cause):
        parse_word_list(make())


def test_no_more_than_the_limit_is_unpacked(monkeypatch):
    monkeypatch.setattr(workbook, "UNPACKED_LIMIT", 2**20)
    bomb = changed(SHEET, b"pencil", b"a" * 30_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(Refused, match="too large"):
            parse_word_list(bomb)
        assert tracemalloc.get_traced_memory()[1] < 5 * 2**20
    finally:
        tracemalloc.stop()


def test_one_sheet_under_many_names_is_not_read_for_each(monkeypatch):
    monkeypatch.setattr(workbook, "UNPACKED_LIMIT", 2**20)
    again = b'<sheet name="a" sheetId="1" r:id="rId1" xmlns:r="%s"/>' % (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    )
    with pytest.raises(Refused, match="too large"):
        parse_word_list(changed("xl/workbook.xml", b"</sheets>", again * 1000 + b"</sheets>"))
