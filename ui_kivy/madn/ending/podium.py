"""The picture of a result. It is a function of a state, and needs no application."""

from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from core.madn.board import PIECES
from core.madn.ranking import ranked_sides, sides_by_place
from core.madn.state import Side, State
from core.madn.wording import holder_name, holders_name, way_left
from core.people.roster import Roster
from core.support.language import _, grouped, ngettext
from ui_kivy.madn.ending import backdrop, trophies
from ui_kivy.madn.faces import draw_face
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.theme import Style, mix

# The places from left to right; a smaller table leaves out those it lacks.
_ORDER = {2: (1, 2), 3: (2, 1, 3), 4: (2, 1, 3, 4), 5: (4, 2, 1, 3, 5), 6: (4, 2, 1, 3, 5, 6)}
# How far each place rises above the lowest, as a share of the first's rise.
_RISES = (1.0, 0.56, 0.32, 0.16, 0.07, 0.0)
_FIRST_WIDER = 1.2
_WIDEST_STEP = 230
# The width that a pawn takes, in its heights.
_PAWN_ROOM = 0.76
_CAP = 26
_CAP_COLOUR = mix(theme.RAISED, theme.MUTED, 0.35)
_CHIP_HEIGHT = 38


class _Step(NamedTuple):
    """A block of the podium, with the side that stands on it."""

    rect: Rect
    place: int
    side: Side
    pawn_height: float


def headline(state: State) -> str:
    """Say who wins, or that nobody has."""
    if not state.done:
        return _("Match ended")
    count = len({holder_name(state, state.holders.at_win[seat]) for seat in state.winners})
    return (
        ngettext("{name} wins", "{name} win", count, name=holders_name(state, state.winners)) + "!"
    )


def duration_text(played: timedelta) -> str:
    """Return a time in whole minutes, with hours if there are any."""
    hours, minutes = divmod(round(played / timedelta(minutes=1)), 60)
    if hours:
        return _("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return _("{minutes} min", minutes=minutes) if minutes else _("under 1 min")


def draw_podium(rect: Rect, state: State, roster: Roster, played: timedelta | None = None) -> None:
    """Draw a decided match: everyone on their step, under the result, the time and the rolls."""
    size = min(max(rect.height * 0.095, 36), 62)
    title, rest = rect.inset(theme.MARGIN, 0).cut_top(size * 0.3)[1].cut_top(size * 1.3, 4)
    chips, stage = rest.cut_top(_CHIP_HEIGHT, theme.GAP)
    steps = _steps(stage.cut_bottom(theme.PADDING)[1], state)
    words = title.centred(text.width_of(headline(state), Style(size, bold=True)), title.height)
    _draw_backdrop(rect, state, steps, [words, chips.centred(320, chips.height)])
    text.one_or_two_lines(
        headline(state), title, Style(size, theme.BACKGROUND, bold=True), "centre"
    )
    rolls = ngettext("{rolls} roll", "{rolls} rolls", state.rolls, rolls=grouped(state.rolls))
    _draw_chips(
        chips, ({} if played is None else {"clock": duration_text(played)}) | {"die": rolls}
    )
    for step in steps:
        _draw_block(step, state, roster)
    for step in steps:
        _draw_pawns(step, state)


def _steps(stage: Rect, state: State) -> list[_Step]:
    sides = sides_by_place(state)
    partners, others = len(sides[0]), len(sides) - 1
    width = min(stage.width / (others + _FIRST_WIDER), _WIDEST_STEP * (1 + (partners - 1) / 4))
    lowest = min(max(stage.height * 0.3, 146), 170) + (partners - 1) * 6
    rise = min((stage.height - lowest) * 0.27, 120)
    headroom = (stage.height - lowest - rise + _CAP / 2) / (1 + trophies.CROWN_HEIGHT)
    tallest = min(headroom, width * _FIRST_WIDER / (partners * _PAWN_ROOM))
    row = stage.centred(width * (others + _FIRST_WIDER), stage.height)
    steps = []
    for place in _ORDER[len(sides)]:
        column, row = row.cut_left(width * (_FIRST_WIDER if place == 1 else 1))
        share = _RISES[place - 1]
        block = column.inset(2, 0).cut_bottom(lowest + rise * share)[0]
        steps.append(_Step(block, place, sides[place - 1], tallest * (0.64 + 0.36 * share**2)))
    return steps


def _draw_backdrop(rect: Rect, state: State, steps: list[_Step], words: list[Rect]) -> None:
    first = next(step for step in steps if step.place == 1)
    centre = first.rect.centre[0], first.rect.y - first.pawn_height * 0.42
    shapes.rounded_rect(rect, theme.PANEL_RADIUS, theme.BOARD)
    backdrop.draw_rays(rect, centre, mix(theme.BOARD, theme.ACCENT, 0.16 if state.done else 0.06))
    if state.done:
        shapes.disc(centre, first.pawn_height * 0.68, mix(theme.BOARD, theme.PAPER, 0.6))
        taken = [
            step.rect._replace(y=step.rect.y - step.pawn_height * 1.1, height=rect.height).inset(
                8, 0
            )
            for step in steps
        ]
        backdrop.draw_flakes(rect.inset(theme.GAP).cut_bottom(theme.MARGIN)[1], [*words, *taken])
    floor, ground = rect.cut_bottom(2 * theme.PANEL_RADIUS)[0], mix(theme.BOARD, theme.INK, 0.28)
    shapes.rounded_rect(floor, theme.PANEL_RADIUS, ground)
    shapes.block(floor.cut_top(theme.PANEL_RADIUS)[0], ground)


def _draw_chips(row: Rect, chips: Mapping[str, str]) -> None:
    style = theme.LABEL.coloured(theme.BACKGROUND)
    widths = [text.width_of(words, style) + 62 for words in chips.values()]
    row = row.centred(sum(widths) + 10 * (len(widths) - 1), row.height)
    for (symbol, words), width in zip(chips.items(), widths, strict=True):
        chip, row = row.cut_left(width, 10)
        shapes.rounded_rect(chip, chip.height / 2, theme.PAPER)
        picture, rest = chip.inset(14, 0).cut_left(22, 8)
        icon(symbol, picture.centre, 9.5, theme.INK)
        text.write(words, rest, style)


def _draw_block(step: _Step, state: State, roster: Roster) -> None:
    won = step.side == state.winners
    shapes.rounded_rect(step.rect, theme.RADIUS, theme.RAISED if won else theme.PANEL)
    cap, front = step.rect.cut_top(_CAP)
    cap_colour = theme.ACCENT if won else _CAP_COLOUR
    shapes.rounded_rect(cap, theme.RADIUS, cap_colour)
    shapes.block(cap.cut_top(_CAP / 2)[1], cap_colour)
    way, front = front.inset(4).cut_bottom(24)
    dots, front = front.cut_bottom(16, 3)
    name = holders_name(state, step.side)
    size = max(min(step.rect.width * 0.17, 27 if won else 21, front.height / 2.8), 15)
    style = Style(size, bold=True)
    lines, medal = front.cut_bottom(
        size * (0.3 + 0.95 * len(text.halves(name, front.width, style)))
    )
    text.one_or_two_lines(name, lines, style, "centre")
    _draw_medal_and_faces(medal, step, state, roster)
    for seat, cell in zip(
        step.side, dots.centred(96 * len(step.side), 16).columns(len(step.side), 8), strict=True
    ):
        _draw_pieces_home(cell, state, seat)
    # This orders those who are not done, so it explains their places.
    note = way_left(state, step.side)
    if step.side in ranked_sides(state):
        text.write(note, way.inset(-3, 0), Style(14, theme.MUTED), "centre")
    else:
        text.write(_("playing on"), way, theme.SMALL.coloured(theme.ACCENT), "centre")


def _draw_medal_and_faces(rect: Rect, step: _Step, state: State, roster: Roster) -> None:
    won, placed = step.side == state.winners, step.side in ranked_sides(state)
    held = state.holders.at_win if won else state.players
    faces = {holder_name(state, held[seat]): held[seat] for seat in step.side}
    count = placed + len(faces)
    radius = min(rect.height / 2 - 1, rect.width / count / 2 - 3, 34 if won else 21)
    cells = rect.centred(count * (2 * radius + 6), rect.height).columns(count)
    if placed:
        trophies.draw_medal(cells.pop(0).centre, radius, step.place, earned=bool(state.done))
    for player, cell in zip(faces.values(), cells, strict=True):
        draw_face(cell.centre, radius, player, roster)


def _draw_pieces_home(rect: Rect, state: State, seat: int) -> None:
    home = state.pieces_home(seat)
    for index, cell in enumerate(rect.centred(84, rect.height).columns(PIECES)):
        radius = min(cell.width * 0.38, 7.5)
        if index < home:
            shapes.disc(cell.centre, radius, theme.on_dark(state.table.colours[seat]))
        else:
            shapes.ring(cell.centre, radius - 0.7, 1.4, _CAP_COLOUR)


def _draw_pawns(step: _Step, state: State) -> None:
    room = step.rect.centred(len(step.side) * step.pawn_height * _PAWN_ROOM, step.rect.height)
    for seat, column in zip(step.side, room.columns(len(step.side)), strict=True):
        foot = column.centre[0], column.y + _CAP * 0.55
        trophies.draw_pawn(foot, step.pawn_height, state.table.colours[seat])
        if seat in state.winners:
            trophies.draw_crown(foot, step.pawn_height)
