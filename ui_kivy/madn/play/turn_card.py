"""The card that says whose turn it is, and holds the die."""

import random
from collections.abc import Callable
from math import cos, dist, radians, sin

from kivy.clock import Clock
from kivy.graphics import Canvas, PopMatrix, PushMatrix, Rotate

from core.madn.moves import SIX
from ui_kivy.madn.board.art import draw_badge, draw_die
from ui_kivy.madn.play.prompt import Prompt
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.widgets.control import Control

_FACE_SECONDS = 0.07


class TurnCard(Control):
    """Shows a prompt. A tap rolls, or with a real die picks the face it shows.

    Args:
        rect: Its place; it must be square to be turned by a quarter.
        angle: How far it is turned clockwise, so that it faces a player.
        on_tap: Gets the face that was picked, or None for a plain tap.
    """

    radius = theme.PANEL_RADIUS

    def __init__(self, rect: Rect, angle: int, on_tap: Callable[[int | None], None]) -> None:
        super().__init__(rect, "die")
        self.prompt: Prompt | None = None
        self.reason = ""
        self.faces: dict[int, Rect] = {}
        self._angle = angle
        self._on_tap = on_tap
        self._picking = False
        self._tumbled = 0.0

    def show(self, prompt: Prompt, picking: bool, tumbling: bool) -> None:
        """Show a prompt, with the six faces to pick from or with a tumbling die if asked."""
        Clock.unschedule(self._tumble)
        self.prompt, self._picking, self._tumbled = prompt, picking, 0
        self.reason = ""
        self.redraw()
        if tumbling:
            Clock.schedule_interval(self._tumble, 0)

    def remark(self, reason: str) -> None:
        """Show why a tap did nothing, or a hint, until the next prompt."""
        self.reason = reason
        self.redraw()

    def move(self, rect: Rect, angle: int) -> None:
        """Go to another player's place before the next prompt is shown."""
        self.rect, self._angle = rect, angle

    def stop(self) -> None:
        """Stop the die's tumbling."""
        super().stop()
        Clock.unschedule(self._tumble)

    def press(self, point: Point) -> None:
        """Act as the finger comes down, so that one resting here from earlier does nothing."""
        point = self._unturned(point)
        picked = min(self.faces, key=lambda f: dist(self.faces[f].centre, point), default=None)
        if picked is None or self.faces[picked].inset(-8).contains(point):
            self._on_tap(picked)

    def tap(self, point: Point) -> None:
        """Ignore the finger lifting, since ``press`` has already acted."""

    def activate(self) -> None:
        """Roll by keyboard."""
        self._on_tap(None)

    def draw(self) -> None:
        """Draw the card, turned towards its player."""
        prompt = self.prompt
        if prompt is None:
            return
        if self.reason:
            prompt = prompt._replace(detail="", note=self.reason)
        PushMatrix()
        Rotate(angle=self._angle, origin=self.rect.centre)
        colour = theme.on_dark(prompt.colour)
        shapes.rounded_rect(self.rect, self.radius, theme.PANEL)
        shapes.frame(self.rect, self.radius, 3.5, colour)
        self.faces = {}
        if self._picking:
            self._draw_picker(prompt)
        else:
            self._draw_prompt(prompt)
        PopMatrix()

    @property
    def _is_plaque(self) -> bool:
        return self.rect.width < 1.5 * self.rect.height

    def _draw_prompt(self, prompt: Prompt) -> None:
        inner = self.rect.inset(theme.GAP)
        if self._is_plaque:
            die, words = inner.cut_top(inner.height * (0.4 if prompt.note else 0.56), 2)
            self._die_rect = die.inset(8).fit()
        else:
            side = min(116, inner.height - 20)
            die, words = inner.cut_left(side + 36, 10)
            self._die_rect = die.centred(side, side)
            words = words.centred(words.width, 116 if prompt.note else 84)
        if prompt.inviting:
            shapes.frame(
                self._die_rect.inset(-8), self._die_rect.width * 0.2 + 8, 3.5, theme.ACCENT
            )
        self._die = Canvas()
        with self._die:
            draw_die(self._die_rect, prompt.face)
        headline, words = words.cut_top(words.height * (0.38 if prompt.note else 0.56))
        self._draw_headline(prompt, headline)
        align: text.Align = "centre" if self._is_plaque else "left"
        detail_style = theme.Style(20, theme.TEXT if prompt.inviting else theme.MUTED)
        detail, note = words.cut_top(words.height * bool(prompt.detail) / (2 if prompt.note else 1))
        text.write(prompt.detail, detail, detail_style, align)
        text.paragraph(prompt.note, note, theme.BODY.coloured(theme.ACCENT), align)

    def _draw_picker(self, prompt: Prompt) -> None:
        inner = self.rect.inset(theme.GAP, 8)
        columns = 3 if self._is_plaque else SIX
        side = min(
            64,
            (inner.width - 10 * (columns - 1)) / columns,
            inner.height * (0.27 if self._is_plaque else 0.38),
        )
        rows = SIX // columns
        faces, words = inner.cut_bottom(rows * (side + 8))
        headline, words = words.cut_top(words.height * 0.42)
        self._draw_headline(prompt, headline, centred=True)
        detail, note = words.cut_top(words.height * (0.5 if prompt.note else 0.9))
        text.write(prompt.detail, detail, theme.SMALL.coloured(theme.TEXT), "centre")
        text.write(prompt.note, note, theme.SMALL.coloured(theme.ACCENT), "centre")
        cells = faces.centred(columns * (side + 14), faces.height).grid(columns, rows)
        self.faces = {face: cell.centred(side, side) for face, cell in enumerate(cells, 1)}
        for face, rect in self.faces.items():
            draw_die(rect, face)
        if not prompt.inviting:
            shapes.block(faces, theme.faded(theme.PANEL, 0.75))

    def _draw_headline(self, prompt: Prompt, rect: Rect, centred: bool = False) -> None:
        style = theme.TITLE if self._is_plaque or centred else theme.HEADLINE
        if self._is_plaque or centred:
            rect = rect.centred(text.width_of(prompt.headline, style) + 38, rect.height)
        badge, words = rect.cut_left(28, 10)
        draw_badge(badge.centre, 14, prompt.colour)
        text.one_or_two_lines(prompt.headline, words, style)

    def _tumble(self, seconds: float) -> None:
        before, self._tumbled = self._tumbled, self._tumbled + seconds
        if not before or before // _FACE_SECONDS != self._tumbled // _FACE_SECONDS:
            self._passing_face = random.randint(1, SIX)
        hop = abs(sin(self._tumbled * 16)) * self._die_rect.height * 0.09
        rect = self._die_rect.inset(self._die_rect.width * 0.08).moved(0, -hop)
        self._die.clear()
        with self._die:
            PushMatrix()
            Rotate(angle=self._tumbled * 800, origin=rect.centre)
            draw_die(rect, self._passing_face)
            PopMatrix()

    def _unturned(self, point: Point) -> Point:
        (x, y), angle = self.rect.centre, radians(-self._angle)
        dx, dy = point[0] - x, point[1] - y
        return x + dx * cos(angle) - dy * sin(angle), y + dx * sin(angle) + dy * cos(angle)
