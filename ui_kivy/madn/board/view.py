"""The board widget. It is given positions and animates the difference; it knows no rules."""

from collections.abc import Sequence
from math import tau
from typing import NamedTuple

from kivy.clock import Clock

from core.madn.board import YARD, Colour
from core.madn.moves import path
from core.madn.state import Move, State
from ui_kivy.madn.board import art
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.madn.board.journeys import Leg, journey
from ui_kivy.madn.board.signs import NO_SIGNS, Signs, draw_signs
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.effects import SILENT, Effects
from ui_kivy.toolkit.widgets.stage import Stage

_DASHES = 9
# Faster than this, hops would blur into a rattle.
_QUICKEST_AUDIBLE_PACE = 0.3


class Offer(NamedTuple):
    """The moves to point out; ``selected`` stands out, and ``numbered`` adds their keys."""

    colour: Colour
    moves: Sequence[Move]
    selected: int | None = None
    numbered: bool = False


class BoardView(Stage):
    """Shows a position, for play and replay alike."""

    def __init__(
        self,
        layout: Layout,
        position: art.Position,
        effects: Effects = SILENT,
        signs: Signs = NO_SIGNS,
    ) -> None:
        super().__init__(layout.rect)
        self.layout = layout
        self.position = position
        self.signs = signs
        self._effects = effects
        self._offer: Offer | None = None
        self._legs: list[Leg] = []
        self._pace = 1.0
        self._elapsed = 0.0

    def show(self, state: State, seconds: float = 0, cues: Sequence[object] = ()) -> None:
        """Show a state's pieces, at once or as a move that takes at most this long."""
        self.signs = Signs.of(state)
        natural = sum(
            leg.seconds for leg in journey(self.layout, self.position, state.pieces_by_colour)
        )
        self.move_to(state.pieces_by_colour, min(2.0, 0.85 * seconds / natural) if natural else 0)

    def move_to(self, position: art.Position, pace: float = 0) -> float:
        """Show a position, and return the seconds until the pieces are there.

        Args:
            position: Each colour's pieces.
            pace: Multiplies the time that the move takes; 0 shows it at once.
        """
        self.stop()
        self._legs = journey(self.layout, self.position, position) if pace else []
        self.position, self._pace, self._elapsed, self._offer = position, pace, 0, None
        self.redraw()
        if self._legs:
            Clock.schedule_interval(self._travel, 0)
        return pace * sum(leg.seconds for leg in self._legs)

    def offer(self, offer: Offer | None) -> None:
        """Ring the pieces that can move and show where each would go, or stop doing so."""
        if offer != self._offer:
            self._offer = offer
            self.redraw()

    def post(self, signs: Signs) -> None:
        """Show these names, and whose turn it is."""
        if signs != self.signs:
            self.signs = signs
            self.redraw()

    def origin_of(self, colour: Colour, move: Move) -> Point:
        """Return where the piece stands that would make this move."""
        last_in_yard = self.position[colour].count(YARD) - 1
        return self.layout.point(colour, move.origin, last_in_yard)

    def pass_time(self, seconds: float) -> bool:
        """Move the travelling pieces on without the clock; return whether they still travel."""
        if self._legs:
            self._travel(seconds)
        return bool(self._legs)

    def stop(self) -> None:
        """Stop the pieces that are travelling."""
        Clock.unschedule(self._travel)

    def draw(self) -> None:
        """Draw the board, the marks, and the pieces from back to front, travellers on top."""
        art.show_board(self.layout, self.position)
        draw_signs(self.layout, self.signs)
        if self._offer:
            self._draw_marks(self._offer)
        points = art.spots(self.layout, self.position)
        travelling = {leg.spot: leg.origin for leg in reversed(self._legs)}
        standing = sorted(points.keys() - travelling.keys(), key=lambda spot: points[spot][::-1])
        self._pawns = {}
        for spot in [*standing, *travelling]:
            pawn = art.pawn_picture(spot[0], self.layout.square)
            corner = art.pawn_corner(pawn, travelling.get(spot, points[spot]))
            self._pawns[spot] = pawn, pawn.show(corner)
        if self._offer and self._offer.numbered:
            self._draw_numbers(self._offer)

    def _travel(self, seconds: float) -> None:
        self._elapsed += seconds / self._pace
        while self._legs and self._elapsed >= self._legs[0].seconds:
            landed = self._legs.pop(0)
            self._elapsed -= landed.seconds
            self._place(landed, 1)
            if self._pace >= _QUICKEST_AUDIBLE_PACE:
                self._effects.play(landed.sound)
        if self._legs:
            self._place(self._legs[0], self._elapsed / self._legs[0].seconds)
        else:
            self.stop()
            self.redraw()

    def _place(self, leg: Leg, progress: float) -> None:
        pawn, sprite = self._pawns[leg.spot]
        point = leg.point(progress, arcing=not self._effects.reduced_motion)
        sprite.pos = art.pawn_corner(pawn, point)

    def _draw_marks(self, offer: Offer) -> None:
        layout, square = self.layout, self.layout.square
        own = theme.PLAYER_COLOURS[offer.colour]
        ink = theme.mix(own, theme.BLACK, 0.25) if offer.colour == "yellow" else own
        for index, move in enumerate(offer.moves):
            chosen = index == offer.selected
            if offer.selected is None or chosen:
                for step in path(move.origin, move.target)[:-1]:
                    shapes.disc(layout.point(offer.colour, step), square * 0.2, theme.PAPER)
                    shapes.disc(layout.point(offer.colour, step), square * 0.125, ink)
            target = layout.point(offer.colour, move.target)
            shapes.disc(target, square * 0.5, theme.faded(own, 0.5 if chosen else 0.22))
            for dash in range(_DASHES):
                start = dash * tau / _DASHES
                stroke = shapes.arc(target, square * 0.53, start, start + 0.5 * tau / _DASHES)
                shapes.line(stroke[:: len(stroke) - 1], square * (0.1 if chosen else 0.07), ink)
            origin = self.origin_of(offer.colour, move)
            if chosen:
                shapes.disc(origin, square * 0.72, theme.BACKGROUND)
                shapes.disc(origin, square * 0.56, theme.WHITE)
            shapes.ring(origin, square * 0.53, square * 0.14, theme.BACKGROUND)
            shapes.ring(origin, square * 0.53, square * 0.09, theme.ACCENT)

    def _draw_numbers(self, offer: Offer) -> None:
        square = self.layout.square
        origins = [move.origin for move in offer.moves]
        for number, move in enumerate(offer.moves, 1):
            # A piece that can go both ways carries its numbers on its targets.
            two_ways = origins.count(move.origin) > 1
            target = self.layout.point(offer.colour, move.target)
            x, y = target if two_ways else self.origin_of(offer.colour, move)
            centre = x + square * 0.46, y - square * 0.44
            shapes.disc(centre, square * 0.24, theme.BACKGROUND)
            style = theme.Style(square * 0.32, bold=True)
            text.write(str(number), Rect.around(centre, square, square), style, "centre")
