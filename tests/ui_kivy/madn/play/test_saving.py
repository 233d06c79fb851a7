"""The screen never runs ahead of the disk, and a match resumes as it stood."""

from unittest.mock import Mock

from core.support.errors import StorageError
from eventstore.journal.sql import SqlJournal
from eventstore.store import EventStore
from tests.support.playing import begin, pieces, roll, settle, square, stored
from ui_kivy.madn.play.director import Activity


def test_a_move_is_on_disk_before_the_board_shows_it(ui, monkeypatch):
    match = begin(ui, [-1, -1, 5, 22])
    roll(ui, 3)
    on_disk = []
    monkeypatch.setattr(
        ui.front.board, "move_to", lambda *_: on_disk.append(pieces(stored(ui, match))) or 0
    )
    ui.tap_at(square(ui, 5))
    assert on_disk == [[-1, -1, 8, 22]]


def test_a_failing_store_leaves_the_screen_where_the_disk_is(ui, monkeypatch):
    match = begin(ui, [-1, -1, 5, 22])
    roll(ui, 3)
    screen = ui.front
    with monkeypatch.context() as patch:
        patch.setattr(SqlJournal, "append", Mock(side_effect=StorageError("The disk is full.")))
        ui.tap_at(square(ui, 5))
    assert ui.front.content == "The disk is full."
    assert screen.board.position["yellow"] == pieces(stored(ui, match)) == [-1, -1, 5, 22]
    ui.tap("dismiss")
    settle(ui)
    ui.tap_at(square(ui, 5))
    assert pieces(stored(ui, match)) == [-1, -1, 8, 22]


def test_after_a_conflict_the_board_shows_the_other_programs_move(ui, tmp_path):
    match = begin(ui, [-1, -1, 5, 22])
    roll(ui, 3)
    screen, other = ui.front, EventStore(tmp_path)
    other.load(match.id).do("move 22")
    other.close()
    ui.tap_at(square(ui, 5))
    assert ui.front.title == "That did not work"
    assert screen.board.position["yellow"] == pieces(stored(ui, match)) == [-1, -1, 5, 25]


def test_a_match_closed_in_mid_move_resumes_as_it_stood_and_waits_for_a_tap(launch):
    ui = launch()
    match = begin(ui, [-1, -1, 5, 22], players=["yellow:human", "red:clever"])
    roll(ui, 3)
    ui.tap_at(square(ui, 5))

    ui = launch()
    tile = ui.control("resume 0").rect.centre
    ui.tap_at(tile)
    ui.wait(0.15)
    ui.tap_at(tile)
    ui.wait(10, frame=1)
    assert ui.front.director.activity is Activity.HELD
    assert ui.front.match.state == match.state
    assert ui.front.board.position == match.state.pieces_by_colour
    ui.tap("die")
    settle(ui)
    assert stored(ui, match).length > match.length
