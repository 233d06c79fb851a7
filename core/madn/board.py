"""The two boards, and who may sit where.

A piece's position counts from its own start square: -1 is the yard (B), 0 the start (A),
``track - 1`` the last track square, and the four positions after it the goal (a to d).
"""

from typing import Literal, NamedTuple

Colour = Literal["yellow", "green", "red", "black", "blue", "purple"]

YARD = -1
START = 0
PIECES = 4
PLAYER_COUNTS = range(2, 7)
TEAM_PLAYER_COUNTS = (4, 6)
HEAD_STARTS = range(3)


class Board(NamedTuple):
    """A board: its colours clockwise, and the number of squares on its track."""

    colours: tuple[Colour, ...]
    track: int

    @property
    def last(self) -> int:
        """The position of the innermost goal square, d."""
        return self.track + PIECES - 1

    def start_square(self, colour: Colour) -> int:
        """Return a colour's A as a track square, counted from the first colour's A."""
        return self.colours.index(colour) * self.track // len(self.colours)


CROSS = Board(("yellow", "green", "red", "black"), track=40)
STAR = Board(("yellow", "black", "blue", "red", "green", "purple"), track=48)


def board_for(players: int) -> Board:
    """Return the board that this many players use."""
    return CROSS if players in (2, 4) else STAR


def seatings(players: int) -> list[tuple[Colour, ...]]:
    """Return every set of colours that this many players may take, each in table order."""
    colours = board_for(players).colours
    if players <= 3:
        return [colours[0::2], colours[1::2]]
    if players == 5:
        return [tuple(c for c in colours if c != empty) for empty in reversed(colours)]
    return [colours]
