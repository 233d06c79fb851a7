"""The field on screen: two meshes from one atlas, for play and replay alike."""

from collections.abc import Sequence
from functools import partial
from math import sin

from kivy.graphics import (
    Canvas,
    ClearBuffers,
    ClearColor,
    Color,
    PopMatrix,
    PushMatrix,
    ScissorPop,
    Translate,
)

from core.centipede import mushroom
from core.centipede.centipede import segments
from core.centipede.field import CELL, COLUMNS, HEIGHT, PIXEL, WIDTH, ZONE_ROW, middle
from core.centipede.state import State
from core.realtime.rules import Cue
from core.support.language import _
from ui_kivy.centipede.board import palette, particles
from ui_kivy.centipede.board.atlas import atlas_for
from ui_kivy.centipede.board.batch import SpriteBatch
from ui_kivy.centipede.board.sounds import CUE_SOUNDS
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.drawing.scale import snap
from ui_kivy.toolkit.effects import SILENT, Effects
from ui_kivy.toolkit.widgets.stage import Stage

ASPECT = WIDTH / HEIGHT

_BORDER = 5
_SHOCK_TICKS = 24
_BLINK_TICKS = 6
# Beyond four times the speed of play, sounds would only be noise.
_SHORTEST_AUDIBLE_TICK = 1 / 240


class FieldView(Stage):
    """Draws a state, with the particles and sounds of the cues that led to it.

    Attributes:
        state: What is shown.
        pointer: Where to mark the mouse, in sub-pixels, if anywhere.
        ghost: Where to draw a raced run's ship, likewise.
        muted: Whether cues stay silent.
    """

    def __init__(
        self, rect: Rect, state: State, effects: Effects = SILENT, muted: bool = False
    ) -> None:
        super().__init__(rect)
        self.state = state
        self.pointer: Point | None = None
        self.ghost: Point | None = None
        self.muted = muted
        self._effects = effects
        inner = rect.inset(_BORDER).fit(ASPECT)
        self.field = inner._replace(x=snap(inner.x), y=snap(inner.y))
        self._size = inner.width * PIXEL / WIDTH
        self._recent: list[Cue] = []
        self._overtime = 0.0
        self._notice = ""

    @property
    def sprite_count(self) -> int:
        """How many sprites are on screen."""
        return self._mushrooms.count + self._movers.count

    def to_field(self, point: Point) -> Point:
        """Convert a point of the window to field pixels."""
        return (point[0] - self.field.x) / self._size, (point[1] - self.field.y) / self._size

    def show(self, state: State, seconds: float = 0, cues: Sequence[Cue] = ()) -> None:
        """Show a state and its cues: as a silent jump or with ticks that take this long."""
        self.state, self._overtime = state, 0
        oldest = state.tick - particles.LONGEST_LIFE
        earlier = [cue for cue in self._recent if cue.tick > oldest] if seconds else []
        self._recent = [*earlier, *filter(particles.is_visible, cues)]
        if seconds >= _SHORTEST_AUDIBLE_TICK and not self.muted:
            for kind in dict.fromkeys(cue.kind for cue in cues if cue.kind in CUE_SOUNDS):
                self._effects.play(CUE_SOUNDS[kind])
        self._update()

    def linger(self, ticks: float) -> None:
        """Let the particles play out after the last tick."""
        self._overtime += ticks
        self._update()

    def announce(self, notice: str) -> None:
        """Write something across the field, in place of the level's own banner."""
        if notice != self._notice:
            self._notice = notice
            self._update()

    def draw(self) -> None:
        """Set up the ground and the meshes. From then on a frame changes only their vertices."""
        field, atlas = self.field, atlas_for(self._size)
        ground = field.inset(-_BORDER / 2)
        # Clearing is far cheaper than filling where there is no GPU.
        self.clip(ground)
        self._ground = ClearColor(*palette.FIELD)
        ClearBuffers()
        ScissorPop()
        self.clip(ground.cut_top(ZONE_ROW * CELL / PIXEL * self._size + _BORDER / 2)[1])
        ClearColor(*palette.ZONE)
        ClearBuffers()
        ScissorPop()
        self.clip(ground)
        PushMatrix()
        self._shake = Translate()
        Color(*theme.WHITE)
        self._mushrooms = SpriteBatch(atlas, field[:2], self._size)
        self._movers = SpriteBatch(atlas, field[:2], self._size)
        PopMatrix()
        ScissorPop()
        shapes.frame(field.inset(-_BORDER), 9, 3, theme.RAISED)
        self._banner = Canvas()
        self._mushrooms_shown: tuple[bytes, int] | None = None
        self._banner_shown = ""
        self._update()

    def _update(self) -> None:
        state = self.state
        calm = self._effects.reduced_motion
        colours = palette.palette_of(state.level)
        if self._mushrooms_shown != (state.mushrooms, state.level):
            self._mushrooms_shown = state.mushrooms, state.level
            self._show_mushrooms(colours)
        self._add_centipedes(colours)
        self._add_creatures()
        self._add_player(calm)
        now = state.tick + self._overtime
        for cue in self._recent:
            particles.add_particles(self._movers, cue, now - cue.tick, colours, calm)
        self._movers.show()
        since_death = min(
            (now - c.tick for c in self._recent if c.kind == "death"), default=_SHOCK_TICKS
        )
        shock = 0 if calm else max(0, 1 - since_death / _SHOCK_TICKS)
        self._ground.rgba = theme.mix(palette.FIELD, theme.DANGER, 0.35 * shock**2)
        self._shake.xy = (
            2.5 * self._size * shock * sin(now * 2.1),
            self._size * shock * sin(now * 2.9),
        )
        self._show_banner()

    def _show_mushrooms(self, colours: palette.Palette) -> None:
        def add_row(row: int, cells: bytes) -> None:
            for column, _row, hits, poisoned in mushroom.every(cells):
                key = "mushroom", palette.POISON if poisoned else colours.cap, hits
                self._mushrooms.add(key, middle(column), middle(row))

        # Row by row, because a shot changes one, and all of them would make its frame the slowest.
        for row, start in enumerate(range(0, len(self.state.mushrooms), COLUMNS)):
            cells = self.state.mushrooms[start : start + COLUMNS]
            self._mushrooms.add_group((row, cells, colours.cap), partial(add_row, row, cells))
        self._mushrooms.show()

    def _add_centipedes(self, colours: palette.Palette) -> None:
        tick = self.state.tick
        for chain in self.state.centipedes:
            columns, rows = chain.columns, chain.rows
            poisoned = chain.headings[0].diving
            body, head = (
                (palette.POISON, palette.VENOM) if poisoned else (colours.body, colours.head)
            )
            for index, (x, y) in reversed(list(enumerate(segments(chain, tick)))):
                pose = (tick // 5 + index) % 2
                facing = columns[index] - columns[index + 1], rows[index] - rows[index + 1]
                self._movers.add(
                    ("body", body, pose) if index else ("head", head, pose), x, y, 1, facing
                )

    def _add_creatures(self) -> None:
        state, add = self.state, self._movers.add
        pose = state.tick // 6 % 2
        if spider := state.spider:
            add(("spider", pose), spider.x, spider.y)
        if flea := state.flea:
            add(("flea", int(flea.wounded)), flea.x, flea.y)
        if scorpion := state.scorpion:
            add(("scorpion", pose), scorpion.x, scorpion.y, 1, (1 if scorpion.dx > 0 else -1, 0))

    def _add_player(self, calm: bool) -> None:
        state, add = self.state, self._movers.add
        if self.pointer is not None:
            add("reticle", *self.pointer)
        if self.ghost is not None:
            add("ghost", *self.ghost)
        for x, y in state.shots:
            add("shot", x, y)
        blink = _BLINK_TICKS * (3 if calm else 1)
        blinking = state.invulnerable and (state.safe_until - state.tick) // blink % 2
        if state.lives:
            # It shrinks rather than vanishes, so that it can still be steered.
            add("ship", state.x, state.y, 0.45 if blinking else 1)

    def _show_banner(self) -> None:
        state = self.state
        # After a death the ship is safe for longer than the break lasts; after a level it is not.
        between_levels = state.wave_at and state.safe_until < state.wave_at
        banner = self._notice or (_("Level {level}", level=state.level) if between_levels else "")
        if banner != self._banner_shown:
            self._banner_shown = banner
            self._banner.clear()
            if banner:
                with self._banner:
                    self._draw_banner(banner)

    def _draw_banner(self, banner: str) -> None:
        style = theme.Style(18 * self._size, theme.TEXT, bold=True)
        width = max(text.width_of(banner, style) + style.size * 1.4, style.size * 2)
        plate = self.field.inset(theme.GAP).centred(width, style.size * 2).moved(0, -style.size)
        shapes.rounded_rect(plate, theme.PANEL_RADIUS, theme.faded(theme.PANEL, 0.85))
        text.write(banner, plate.inset(theme.GAP, 0), style, "centre")
