"""Shortcuts in other keyboard layouts, off screen and in the real program."""

import shutil
from unittest.mock import Mock

import pytest

from core.centipede.inputs import LEFT
from eventstore.store import EventStore
from eventstore.userdata.folder import LOG_FILE
from tests.support.centipede_window import LASTING
from tests.support.desktop import Desktop, window_command
from tests.support.playing import IN_THE_YARD, begin, settle

TOOLS = ("Xvfb", "xdotool", "setxkbmap", "xclip")
# X11's numbers for the keys at these places of an American keyboard.
AT_A, AT_Q, AT_V = "38", "24", "55"


@pytest.mark.parametrize(
    ("character", "place", "quits"),
    [("й", "q", True), ("q", "a", True), ("a", "q", False), ("'", "q", False)],
    ids=["Russian", "French Q", "French A", "Dvorak"],
)
def test_a_shortcut_goes_by_its_letter_or_without_one_by_place(ui, character, place, quits):
    ui.app.navigator.quit = Mock()
    ui.strike(character, place, "ctrl", text="")
    assert ui.app.navigator.quit.called == quits


def test_the_french_number_row_enters_a_roll_but_not_with_alt(ui):
    match = begin(ui, IN_THE_YARD)
    settle(ui)
    ui.strike("é", "2", "alt")
    assert match.length == 0
    ui.strike("é", "2")
    assert match.length == 1


@pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason=f"needs {', '.join(TOOLS)}")
@pytest.mark.parametrize(("layout", "q_key"), [("fr", AT_A), ("ru", AT_Q)])
def test_the_real_program_steers_pastes_and_quits_in_a_layout(tmp_path, layout, q_key):
    folder, clip = tmp_path / "data", tmp_path / "clip"
    clip.write_text("Jörg\nMohr", encoding="utf-8")
    with Desktop() as desktop:
        desktop.run("setxkbmap", layout)
        desktop.offer(clip)
        store = EventStore(folder)
        desktop.callback(store.close)
        run_id = store.new("centipede", LASTING, seed=1).id
        program = desktop.start(*window_command(folder, "resume", run_id))
        desktop.repeat(lambda: desktop.key("Return"), until=lambda: store.load(run_id).length)
        desktop.hold(AT_A)
        desktop.wait_until(lambda: store.load(run_id).state.input == LEFT)
        desktop.let_go(AT_A)
        # The last button of the pause menu leads home, and the first one there to the matches.
        for key in ("Escape", *["Down"] * 6, "Return", "Tab", "Return"):
            desktop.key(key)
        for key in ("F2", f"ctrl+{AT_V}", "Home", "Delete", "Return"):
            desktop.key(key)
        desktop.wait_until(lambda: store.load(run_id).title)
        assert store.load(run_id).title == "örg Mohr"
        desktop.key(f"ctrl+{q_key}")
        assert program.wait(60) == 0
    assert not (folder / LOG_FILE).exists()
