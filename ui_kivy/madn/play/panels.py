"""The panels beside the board: the players, and the last moves."""

from collections.abc import Sequence
from math import ceil

from core.engine.wording import Line
from core.madn.board import PIECES
from core.madn.bots import STANDARD_BOT
from core.madn.names import kind_name
from core.madn.ranking import place_of
from core.madn.state import State
from core.madn.wording import seat_name
from core.people.roster import Roster
from core.support.language import _
from ui_kivy.madn.board.art import draw_badge, draw_die
from ui_kivy.madn.faces import draw_face
from ui_kivy.screens.screen import draw_saved
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

LOG_LINE_HEIGHT = 36
_WIDE_ROW = 400


def draw_players(
    rect: Rect, state: State, roster: Roster, in_turn: int | None, columns: int
) -> None:
    """Draw a row for each player, with how many pieces are home."""
    cells = rect.grid(columns, ceil(len(state.players) / columns), 8)
    for seat, cell in zip(range(len(state.players)), cells, strict=False):
        _draw_player(cell, state, roster, seat, seat == in_turn)


def draw_log(rect: Rect, lines: Sequence[Line]) -> None:
    """Draw the last moves, the latest at the bottom."""
    shapes.rounded_rect(rect, theme.RADIUS, theme.PANEL)
    inner = rect.inset(theme.GAP, 4)
    if not lines:
        text.write(_("The moves will appear here."), inner, theme.DETAIL, "centre")
    rows = inner.rows(max(log_capacity(rect), len(lines)))
    for number, (line, row) in enumerate(zip(lines, rows, strict=False), 1):
        draw_line(row, line, theme.BODY if number == len(lines) else theme.DETAIL)


def log_capacity(rect: Rect) -> int:
    """Return how many lines the log has room for."""
    return max(1, int((rect.height - 8) / LOG_LINE_HEIGHT))


def draw_line(rect: Rect, line: Line, style: theme.Style = theme.BODY) -> None:
    """Draw one move: the colour, the die, and what happened."""
    if line.actor:
        badge, rect = rect.cut_left(26, 8)
        die, rect = rect.cut_left(24, theme.GAP)
        draw_badge(badge.centre, 12, line.actor)
        draw_die(die.centred(24, 24), int(line.token))
    text.write(line.text, rect, style.coloured(theme.ACCENT) if line.marked else style)


def _draw_player(rect: Rect, state: State, roster: Roster, seat: int, in_turn: bool) -> None:
    player = state.players[seat]
    colour = theme.on_dark(player.colour)
    shapes.rounded_rect(rect, theme.RADIUS, theme.RAISED if in_turn else theme.PANEL)
    if in_turn:
        shapes.frame(rect, theme.RADIUS, 2, colour)
    wide = rect.width >= _WIDE_ROW
    marks, rest = rect.inset(10 if wide else 7, 0).cut_left(66 if wide else 50, 8 if wide else 6)
    radius: float = 15 if wide else 13.5
    draw_badge(marks.cut_left(2 * radius)[0].centre, radius, player.colour)
    draw_face(marks.cut_right(2 * radius)[0].centre, radius, player, roster)
    progress, words = rest.cut_right(92 if wide else 30, 6)
    if wide:
        kind, name = words.cut_right(words.width * 0.48, 8)
    else:
        name, kind = words.centred(words.width, 40).cut_top(22)
    if player.is_human:
        # The avatar says that it is a human, which leaves the name all the room.
        text.one_or_two_lines(seat_name(state, seat), words, theme.LABEL)
    else:
        text.write(seat_name(state, seat), name, theme.LABEL)
        text.write(kind_name(player.kind if wide else STANDARD_BOT), kind, theme.SMALL)
    if seat in state.done:
        place = f"{place_of(state, seat)}."
        text.write(place, progress, theme.HEADING.coloured(theme.ACCENT), "right")
        return
    home = state.pieces_home(seat)
    cells = progress.columns(PIECES) if wide else progress.centred(30, 30).grid(2, 2)
    radius = 8 if wide else 5.5
    for number, cell in enumerate(cells):
        if number < home:
            shapes.disc(cell.centre, radius + 0.6, colour)
        else:
            shapes.ring(cell.centre, radius, 1.3, theme.mix(theme.MUTED, theme.PANEL, 0.3))


def draw_facts(rect: Rect, heading: str, rules: str) -> None:
    """Draw what table mode has no header or footer for: the heading, the rules, and Saved."""
    title, rest = rect.centred(420, 176).cut_top(56)
    words, saved = rest.cut_top(88)
    text.paragraph(heading, title, theme.LABEL.coloured(theme.MUTED), "centre")
    text.paragraph(rules, words, theme.SMALL, "centre")
    draw_saved(saved.centred(text.width_of(_("Saved"), theme.DETAIL) + 30, saved.height))
