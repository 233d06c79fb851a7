"""MÄDN in a picture to send: the board beside the race, or beside the podium."""

from datetime import timedelta
from functools import partial

from core.engine.wording import Line
from core.madn.board import YARD
from core.madn.scoring import is_decided
from core.madn.seats import known_as
from core.madn.state import Side, State
from core.madn.wording import holders_name, narrate, seat_name, way_left
from core.support.language import _
from core.turns.match import TurnMatch
from ui_kivy.madn.board.art import draw_die
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.madn.board.signs import Signs
from ui_kivy.madn.board.view import BoardView
from ui_kivy.madn.ending.podium import draw_podium
from ui_kivy.madn.ending.trophies import draw_pawn
from ui_kivy.registry.poster import Credits, Poster
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.theme import Style
from ui_kivy.toolkit.widgets.element import Drawing

_MOVE_HEIGHT = 164
_CAPTION = Style(22, theme.MUTED)
_NAME = Style(32, bold=True)


class MadnPoster(Poster):
    """Shows everyone under the name that they have today."""

    def __init__(self, rect: Rect, match: TurnMatch[State], position: int, about: Credits) -> None:
        super().__init__(rect)
        self._match = match
        self._about = about
        self._events = {
            moment.position: moment.events
            for moment in match.timeline.backwards()
            if moment.previous is not None and moment.previous.position < moment.position
        }
        self._position = position
        state = self._state_at(position)
        board, self._side = rect.cut_left(rect.height, theme.MARGIN)
        layout = Layout(state.table.board, board)
        self._board = BoardView(layout, state.pieces_by_colour, signs=Signs.of(state))
        move, race = self._side.cut_top(_MOVE_HEIGHT, theme.PADDING)
        # In table order, since rows that changed places could not be followed.
        rows = list(zip(race.rows(len(state.table.sides), 10), state.table.sides, strict=True))
        self._lasting = [Drawing(row, partial(_draw_pawns, state, side)) for row, side in rows]
        self._changing = [
            Drawing(move, self._draw_move),
            *(Drawing(row, partial(self._draw_way, side)) for row, side in rows),
        ]
        self._state = state

    def draw(self) -> None:
        """Draw the board and what stands beside it."""
        for part in (self._board, *self._lasting, *self._changing):
            self.canvas.add(part.canvas)
            part.redraw()

    def show(self, position: int, seconds: float) -> None:
        """Tell the move that leads to a position, and set its piece going."""
        self._position, self._state = position, self._state_at(position)
        if seconds:
            self._board.show(self._state, seconds)
            self._board.stop()
        else:
            self._show_unlit()
        for part in self._changing:
            part.redraw()

    def pass_time(self, seconds: float) -> bool:
        """Move the pieces on."""
        return self._board.pass_time(seconds)

    def conclude(self, position: int) -> None:
        """Bring on the podium, if the match is decided there."""
        state = self._state_at(position)
        if not is_decided(state):
            return
        # The time is that of the whole match, and computers alone need none.
        played = self._about.played or timedelta()
        is_telling = position == self._match.length and played >= timedelta(minutes=1)
        podium = partial(
            draw_podium,
            state=state,
            roster=self._about.roster,
            played=played if is_telling else None,
        )
        self._state, self._lasting, self._changing = state, [Drawing(self._side, podium)], []
        self._show_unlit()
        self.redraw()

    def _state_at(self, position: int) -> State:
        return known_as(self._match.state_at(position), self._about.roster.people.resolve)

    def _show_unlit(self) -> None:
        """Show the pieces without the light of the turn, which would flicker in fast motion."""
        self._board.signs = Signs(Signs.of(self._state).plates)
        self._board.move_to(self._state.pieces_by_colour)

    def _line(self) -> Line:
        state, events = self._state, self._events.get(self._position)
        if state.phase == "over" and not state.done:
            return Line(_("Match ended"))
        if events is None:
            return Line(_("Start"))
        told = narrate(self._state_at(self._position - 1), events, state)
        name = seat_name(state, state.turn)
        return told or Line(
            _("{name} has rolled a {die} and is to move.", name=name, die=state.die)
        )

    def _draw_move(self, rect: Rect) -> None:
        state, line = self._state, self._line()
        shapes.rounded_rect(rect, theme.PANEL_RADIUS, theme.PANEL)
        inner = rect.inset(theme.MARGIN)
        die, words = inner.cut_left(inner.height, theme.MARGIN)
        draw_die(die, state.die or None)
        number, words = words.cut_top(26)
        text.write(_("Move {number}", number=state.rolls), number, _CAPTION)
        text.paragraph(line.text, words, _NAME.coloured(theme.ACCENT) if line.marked else _NAME)

    def _draw_way(self, side: Side, row: Rect) -> None:
        """Draw a side's names, and a bar for each piece that fills on its way home."""
        state, track = self._state, self._state.table.board.track
        room = row.cut_left(_tile(row, side).right - row.x)[1].inset(theme.MARGIN, 0)
        words, bars = room.centred(room.width, 44 * len(side) + 18).cut_top(44 * len(side), 6)
        note = way_left(state, side)
        count, name = words.cut_right(text.width_of(note, _CAPTION) + 1, theme.GAP)
        text.paragraph(holders_name(state, side), name, _NAME)
        text.write(note, count, _CAPTION, "right")
        pieces = [(seat, piece) for seat in side for piece in reversed(state.pieces[seat])]
        for (seat, piece), bar in zip(pieces, bars.columns(len(pieces), 6), strict=True):
            shapes.rounded_rect(bar, 6, theme.RAISED)
            if piece != YARD:
                way = bar.cut_left(max(bar.height, bar.width * min(1, piece / track)))[0]
                shapes.rounded_rect(way, 6, theme.on_dark(state.table.colours[seat]))


def _tile(row: Rect, side: Side) -> Rect:
    """Return the place of a side's pawns in its row."""
    height = min(row.height - 16, 150)
    margin = min((row.height - height) / 2, theme.MARGIN)
    return Rect(
        row.x + margin, row.centre[1] - height / 2, height * (0.4 + 0.6 * len(side)), height
    )


def _draw_pawns(state: State, side: Side, row: Rect) -> None:
    tile = _tile(row, side)
    shapes.rounded_rect(row, theme.PANEL_RADIUS, theme.PANEL)
    shapes.rounded_rect(tile, theme.RADIUS, theme.BOARD)
    for seat, column in zip(side, tile.inset(tile.height * 0.15).columns(len(side)), strict=True):
        foot = column.centre[0], tile.bottom - tile.height * 0.14
        draw_pawn(foot, tile.height * 0.74, state.table.colours[seat])
