"""The state of a MÄDN match. Seats are indexes into the table order."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from core.madn.board import Board, Colour, board_for
from core.madn.events import HouseRules, Player, TableSet
from core.support.chance import stream

Phase = Literal["opening", "roll", "move", "over"]
Pieces = tuple[tuple[int, ...], ...]
"""Each seat's four positions, sorted."""


@dataclass(frozen=True, slots=True)
class Table:
    """What no roll or move changes.

    Attributes:
        setup: The first event.
        board: The board in use.
        house: The house rules.
        colours: The colour of each seat.
        rivals: For each seat, every other seat with the number to add to an own position to
            get that seat's position of the same track square.
        start_squares: For each seat, its positions of every A in play.
        dice_key: The stream of chance that the dice come from.
        bot_key: The stream that bots draw from, so that they cannot touch the dice.
    """

    setup: TableSet
    board: Board
    house: HouseRules
    colours: tuple[Colour, ...]
    rivals: tuple[tuple[tuple[int, int], ...], ...]
    start_squares: tuple[frozenset[int], ...]
    dice_key: int
    bot_key: int

    @classmethod
    def of(cls, setup: TableSet) -> "Table":
        """Derive the table from the first event."""
        colours = tuple(player.colour for player in setup.players)
        board = board_for(len(colours))
        starts = [board.start_square(colour) for colour in colours]
        return cls(
            setup=setup,
            board=board,
            house=setup.house,
            colours=colours,
            rivals=tuple(
                tuple((seat, own - other) for seat, other in enumerate(starts) if other != own)
                for own in starts
            ),
            start_squares=tuple(
                frozenset((other - own) % board.track for other in starts) for own in starts
            ),
            dice_key=stream(setup.seed, "dice"),
            bot_key=stream(setup.seed, "bot"),
        )

    def with_seed(self, seed: int) -> "Table":
        """Return this table with other dice to come."""
        return replace(self, dice_key=stream(seed, "dice"), bot_key=stream(seed, "bot"))


class Move(NamedTuple):
    """A legal move, and the seat whose piece it would capture."""

    origin: int
    target: int
    victim: int | None

    @property
    def command(self) -> str:
        """The command that plays this move."""
        return f"back {self.origin}" if self.target < self.origin else f"move {self.origin}"


class Opening(NamedTuple):
    """A round of the opening: the seats that roll in it, and their rolls so far."""

    seats: tuple[int, ...]
    rolls: tuple[int, ...] = ()


class State(NamedTuple):
    """A MÄDN match at one position.

    Attributes:
        table: What never changes.
        players: Who holds each seat now.
        pieces: Where the pieces stand.
        phase: What the match waits for.
        turn: The seat it waits for.
        die: The latest roll, or 0 before the first.
        roller: The seat that made it.
        rolls: How many dice have been rolled on this line of play.
        tries: How many tries for a 6 the player in turn has used up.
        moves: The legal moves, in the ``move`` phase.
        done: The seats with all pieces home, in the order they finished.
        at_win: Who held each seat when the first of them finished; empty until then.
        opening: The current round, in the ``opening`` phase.
    """

    table: Table
    players: tuple[Player, ...]
    pieces: Pieces
    phase: Phase
    turn: int
    die: int = 0
    roller: int = 0
    rolls: int = 0
    tries: int = 0
    moves: tuple[Move, ...] = ()
    done: tuple[int, ...] = ()
    at_win: tuple[Player, ...] = ()
    opening: Opening = Opening(())

    @property
    def player(self) -> Player:
        """The player in turn."""
        return self.players[self.turn]

    @property
    def pieces_by_colour(self) -> dict[Colour, list[int]]:
        """Each colour's positions."""
        return {c: list(own) for c, own in zip(self.table.colours, self.pieces, strict=True)}
