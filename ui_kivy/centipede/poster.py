"""Centipede in a picture to send: the field beside the player and the score."""

from core.centipede.field import TICKS_PER_SECOND
from core.centipede.state import State
from core.centipede.wording import clock, difficulty_name
from core.engine.wording import solo_name
from core.realtime.match import RealTimeMatch
from core.support.language import _, grouped
from ui_kivy.centipede.board import art, palette, particles
from ui_kivy.centipede.board.view import ASPECT, FieldView
from ui_kivy.people.name_card import draw_name_card
from ui_kivy.registry.poster import Credits, Poster
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.theme import Style
from ui_kivy.toolkit.widgets.element import Drawing

_CAPTION = Style(22, theme.MUTED, bold=True)
_MOST_SHIPS_DRAWN = 4
_PARADE_SEGMENTS = 9


class CentipedePoster(Poster):
    """Shows the field with the sparks of the ticks before, also after a jump."""

    def __init__(
        self, rect: Rect, run: RealTimeMatch[State], position: int, about: Credits
    ) -> None:
        super().__init__(rect)
        self._run = run
        self._person = about.roster.person(run.state.name)
        self._position = position
        self._overtime = 0.0
        field, side = rect.cut_left(rect.height * ASPECT, theme.MARGIN)
        self._field = FieldView(field, run.state_at(position))
        self._side = Drawing(side, self._draw_side)

    def draw(self) -> None:
        """Draw the field and what stands beside it."""
        for part in (self._field, self._side):
            self.canvas.add(part.canvas)
            part.redraw()
        self.show(self._position, 0)

    def show(self, position: int, seconds: float) -> None:
        """Show a tick. A run has no moves to animate: its positions are its frames."""
        before, self._position = self._field.state, position
        cues = self._run.cues(max(0, position - particles.LONGEST_LIFE), position)
        self._field.show(self._run.state_at(position), 0, cues)
        if _figures(before) != _figures(self._field.state):
            self._side.redraw()

    def pass_time(self, seconds: float) -> bool:
        """After the last tick of a run, let the sparks fly on."""
        if not self._field.state.over or self._overtime >= particles.LONGEST_LIFE:
            return False
        self._overtime += seconds * TICKS_PER_SECOND
        self._field.linger(seconds * TICKS_PER_SECOND)
        return True

    def conclude(self, position: int) -> None:
        """Say that the game is over, if it is."""
        if self._field.state.over:
            # Past the red flash of the last life, and with its sparks still in the air.
            self.pass_time(0.45)
            self._field.announce(_("Game over"))

    def _draw_side(self, rect: Rect) -> None:
        state = self._field.state
        card, rest = rect.cut_top(120, theme.PADDING)
        figures, score = rest.cut_bottom(150, theme.PADDING)
        difficulty = difficulty_name(state.started.difficulty)
        draw_name_card(card, self._person, solo_name(self._person.name), difficulty)
        parade, room = _draw_tile(score, _("Score")).cut_bottom(110)
        text.write(grouped(state.score), room, Style(150, theme.ACCENT, bold=True), "centre")
        _draw_parade(parade, palette.palette_of(state.level))
        level, time, lives = figures.columns(3, theme.PADDING)
        style = Style(56, bold=True)
        text.write(grouped(state.level), _draw_tile(level, _("Level")), style, "centre")
        text.write(clock(state.tick), _draw_tile(time, _("Time")), style, "centre")
        room = _draw_tile(lives, _("Lives"))
        if 0 < state.lives <= _MOST_SHIPS_DRAWN:
            for cell in room.centred(52 * state.lives, room.height).columns(state.lives):
                art.ship(art.Pen(cell.centre, cell.width / 10.5, halo=0))
        else:
            text.write(grouped(state.lives), room, style, "centre")


def _figures(state: State) -> tuple[int, int, int, str]:
    return state.score, state.level, state.lives, clock(state.tick)


def _draw_parade(rect: Rect, colours: palette.Palette) -> None:
    """Draw a centipede in a level's colours."""
    *body, head = rect.centred(_PARADE_SEGMENTS * 48, rect.height).columns(_PARADE_SEGMENTS)
    for number, cell in enumerate(body):
        art.segment(art.Pen(cell.centre, cell.width / 8, halo=0), colours.body, number % 2)
    art.head(art.Pen(head.centre, head.width / 8, halo=0), colours.head, 0)


def _draw_tile(rect: Rect, caption: str) -> Rect:
    """Draw a panel with its caption, and return the room for its figure."""
    shapes.rounded_rect(rect, theme.PANEL_RADIUS, theme.PANEL)
    top, room = rect.inset(theme.PADDING).cut_top(36)
    text.write(caption.upper(), top, _CAPTION, "centre")
    return room
