"""Fitting text of any length and any kind into its room."""

import pytest

from tests.support.playing import begin
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.widgets.dialog import Message


@pytest.mark.parametrize("unit", ["x", "xy ", "x\n", "\u200b"])
def test_a_megabyte_takes_no_more_measuring_than_a_few_pages(ui, monkeypatch, unit):
    measured, extent = [], text._extent
    monkeypatch.setattr(text, "_extent", lambda *of: measured.append(len(of[0])) or extent(*of))

    def characters_measured(length):
        measured.clear()
        ui.app.stack.open(Message(ui.app, unit * length, unit * length))
        ui.app.toasts.show(unit * length)
        text.ending(unit * length, 300, theme.BODY)
        return sum(measured)

    assert characters_measured(1_000_000) == characters_measured(20_000) > 0
    assert ui.app.toasts.current.seconds < 20


def test_wrapping_loses_nothing_and_fills_each_line(ui):
    word = "Donaudampfschifffahrtsgesellschaft" * 3
    first, *broken = text.wrap(f"Die {word}", 200, theme.BODY)
    assert (first, "".join(broken)) == ("Die", word)
    assert all(180 < text.width_of(line, theme.BODY) <= 200 for line in broken[:-1])


def test_a_text_is_cut_at_either_end_to_what_just_fits(ui):
    line = "start " + "abc" * 100 + " end"
    head, tail = text.shortened(line, 200, theme.BODY), text.ending(line, 200, theme.BODY)
    assert (head[:5], head[-1], tail[0], tail[-3:]) == ("start", "…", "…", "end")
    assert all(185 < text.width_of(cut, theme.BODY) <= 200 for cut in (head, tail))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u200b", "\ufffd"),
        ("\u3164\u3164", "\ufffd"),
        ("\ufeffUte\u200b", "Ute"),
        ("שרה", "הרש"),
        ("علي", "\ufef2\ufee0\ufecb"),
    ],
)
def test_a_stored_name_is_drawn_as_one_readable_line(ui, drawn, name, shown):
    begin(ui, players=[f"yellow:human:{name}", "red:human:Opa"])
    assert {shown, f"{shown}'s turn"} <= set(drawn)
    drawn.clear()
    ui.app.navigator.go_home()
    assert any(shown in line and "Opa" in line for line in drawn)


def test_a_line_break_in_a_stored_name_breaks_no_line(ui, drawn):
    begin(ui, players=["yellow:human:Anna\nLena", "red:human:Opa"])
    assert {line for line in drawn if "Lena" in line} == {"Anna Lena", "Anna\ufffdLena's turn"}


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Oma", ["Oma"]),
        ("Oma Hilde-Charlotte", ["Oma Hilde-", "Charlotte"]),
        ("Donaudampfschifffahrt", ["Donaudampfschifffahrt"]),
    ],
)
def test_a_long_name_is_halved_but_never_within_a_word(ui, name, parts):
    assert text.halves(name, 90, theme.LABEL) == parts
