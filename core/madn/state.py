"""The state of a MÄDN match. Seats are indexes into the table order."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple

from core.madn.board import PIECES, STAR, YARD, Board, Colour, board_for
from core.madn.events import HouseRules, Player, TableSet
from core.support.chance import stream

Phase = Literal["opening", "roll", "move", "over"]
Pieces = tuple[tuple[int, ...], ...]
"""Each seat's four positions, sorted."""
Side = tuple[int, ...]
"""A seat that plays alone, or the two of a team, in table order."""
Neighbours = tuple[tuple[int, int], ...]
"""Other seats, each with a number."""

_FORWARD = {origin: f"move {origin}" for origin in range(YARD, STAR.last + 1)}
_BACK = {origin: f"back {origin}" for origin in range(YARD, STAR.last + 1)}


@dataclass(frozen=True, slots=True)
class Table:
    """What no roll or move changes. Some of it repeats the first event, which is slow to read.

    Attributes:
        setup: The first event.
        board: The board in use.
        house: The house rules.
        track: The number of squares on the board's track.
        has_teams: Whether opposite colours are partners.
        has_real_die: Whether the players roll a die of their own.
        restricts_track: Whether a house rule has a say in which moves on the track are legal.
        colours: The colour of each seat.
        partners: For each seat, the seat opposite in teams, and otherwise itself.
        sides: The seats that win or lose together: the teams, or else each seat alone.
        others: For each seat, every other seat with the number to add to an own position to
            get that seat's position of the same track square.
        same_square: For each seat and each of its positions, every other seat with its position of
            the same square. In the goal there are none.
        start_squares: For each seat, its positions of every A in play.
        dice_key: The stream of chance that the dice come from.
        bot_key: The stream that bots draw from, so that they cannot touch the dice.
    """

    setup: TableSet
    board: Board
    house: HouseRules
    track: int
    has_teams: bool
    has_real_die: bool
    restricts_track: bool
    colours: tuple[Colour, ...]
    partners: tuple[int, ...]
    sides: tuple[Side, ...]
    others: tuple[Neighbours, ...]
    same_square: tuple[tuple[Neighbours, ...], ...]
    start_squares: tuple[frozenset[int], ...]
    dice_key: int
    bot_key: int

    @classmethod
    def of(cls, setup: TableSet) -> "Table":
        """Derive the table from the first event."""
        colours = tuple(player.colour for player in setup.players)
        board, house = board_for(len(colours)), setup.house
        starts = [board.start_square(colour) for colour in colours]
        seats = range(len(colours))
        partners = tuple((seat + setup.teams * len(seats) // 2) % len(seats) for seat in seats)
        others = tuple(
            tuple((seat, own - other) for seat, other in enumerate(starts) if other != own)
            for own in starts
        )
        return cls(
            setup=setup,
            board=board,
            house=house,
            track=board.track,
            has_teams=setup.teams,
            has_real_die=setup.dice == "manual",
            restricts_track=house.barriers
            or house.safe_start
            or house.backward_capture
            or house.must_capture,
            colours=colours,
            partners=partners,
            sides=tuple(sorted({tuple(sorted({seat, partners[seat]})) for seat in seats})),
            others=others,
            same_square=tuple(_same_squares(board, shifts) for shifts in others),
            start_squares=tuple(
                frozenset((other - own) % board.track for other in starts) for own in starts
            ),
            dice_key=stream(setup.seed, "dice"),
            bot_key=stream(setup.seed, "bot"),
        )

    def side_of(self, seat: int) -> Side:
        """Return a seat with its partner, if it has one."""
        return self.sides[seat % len(self.sides)]

    def team_of(self, seat: int) -> int | None:
        """Return the number of a seat's team, from 1, if there are teams."""
        return seat % len(self.sides) + 1 if self.has_teams else None

    def captures_rival(self, seat: int, move: "Move") -> bool:
        """Whether a seat's move captures a piece that is not its partner's."""
        return move.victim is not None and move.victim != self.partners[seat]

    def with_seed(self, seed: int) -> "Table":
        """Return this table with other dice to come."""
        return replace(self, dice_key=stream(seed, "dice"), bot_key=stream(seed, "bot"))


@cache
def _same_squares(board: Board, shifts: Neighbours) -> tuple[Neighbours, ...]:
    on_track = (
        tuple((seat, (position + shift) % board.track) for seat, shift in shifts)
        for position in range(board.track)
    )
    return (*on_track, *[()] * PIECES)


class Move(NamedTuple):
    """A legal move, and the seat whose piece it would capture."""

    origin: int
    target: int
    victim: int | None

    @property
    def command(self) -> str:
        """The command that plays this move."""
        origin, target, _victim = self
        return (_BACK if target < origin else _FORWARD)[origin]


class Opening(NamedTuple):
    """A round of the opening: the seats that roll in it, and their rolls so far."""

    seats: tuple[int, ...]
    rolls: tuple[int, ...] = ()


class Holders(NamedTuple):
    """What a match remembers of who held its seats.

    Attributes:
        at_win: Who held each seat when the first side came home; empty until then.
        former: The people who have given a seat up, each with that seat, the latest last.
    """

    at_win: tuple[Player, ...] = ()
    former: tuple[Player, ...] = ()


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
        done: The seats of the sides with all pieces home, in the order they finished.
        holders: Who has held the seats before now.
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
    holders: Holders = Holders()
    opening: Opening = Opening(())

    @property
    def player(self) -> Player:
        """The player in turn."""
        return self.players[self.turn]

    @property
    def moves_for(self) -> int:
        """The seat whose pieces the player in turn moves: the partner's, once the own are home."""
        table, turn = self.table, self.turn
        return table.partners[turn] if table.has_teams and self.is_home(turn) else turn

    @property
    def winners(self) -> Side:
        """The side that came home first; empty until one has."""
        return self.table.side_of(self.done[0]) if self.done else ()

    @property
    def places_taken(self) -> int:
        """How many sides are done."""
        return len(self.done) * len(self.table.sides) // len(self.players)

    def is_home(self, seat: int) -> bool:
        """Whether all four pieces of a seat are in the goal."""
        return self.pieces[seat][0] >= self.table.track

    def pieces_home(self, seat: int) -> int:
        """Return how many of a seat's pieces are in the goal."""
        return sum(piece >= self.table.track for piece in self.pieces[seat])

    @property
    def pieces_by_colour(self) -> dict[Colour, list[int]]:
        """Each colour's positions."""
        return {c: list(own) for c, own in zip(self.table.colours, self.pieces, strict=True)}
