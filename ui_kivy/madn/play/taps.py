"""What a tap on the board means."""

from math import dist

from core.madn.board import YARD
from core.madn.state import Move, State
from core.madn.wording import seat_name
from core.support.errors import Refused
from core.support.language import _
from ui_kivy.madn.board.art import spots
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.toolkit.drawing.rect import Point

# Both in squares: a tap this close is on a piece, and one this close to a legal move counts.
_ON = 0.5
_NEAR = 1.1


def is_on_die(layout: Layout, tap: Point) -> bool:
    """Whether a tap means the die in the middle of the board."""
    return dist(layout.rect.centre, tap) < _NEAR * layout.square


def command_for_tap(layout: Layout, state: State, tap: Point) -> str:
    """Return the move that a tap in the ``move`` phase asks for.

    A tap on an own piece that cannot move gives that piece's command all the same, so that the
    rules refuse it with their reason.

    Raises:
        Refused: The tap means no move, or more than one.
    """
    colour = state.table.colours[state.moves_for]

    def squares_to(point: Point) -> float:
        return round(dist(point, tap) / layout.square, 3)

    pieces = spots(layout, state.pieces_by_colour)

    def to_piece(move: Move) -> float:
        if move.origin != YARD:
            return squares_to(layout.point(colour, move.origin))
        return min(squares_to(at) for spot, at in pieces.items() if spot[:2] == (colour, YARD))

    # On a square that holds one move's piece and is another's target, the piece is meant.
    hits = [((to_piece(move), 0), move) for move in state.moves]
    hits += [((squares_to(layout.point(colour, move.target)), 1), move) for move in state.moves]
    (distance, is_target), _move = min(hits, key=lambda hit: hit[0])

    nearest_piece = min(pieces, key=lambda spot: squares_to(pieces[spot]))
    owner, position, _number = nearest_piece
    on_a_piece = squares_to(pieces[nearest_piece]) < _ON < distance
    if on_a_piece and owner == colour:
        return f"move {position}"
    if distance > _NEAR:
        if on_a_piece:
            name = seat_name(state, state.table.colours.index(owner))
            raise Refused(_("That piece belongs to {name}.", name=name))
        raise Refused(_("Tap one of the ringed pieces."))

    meant = [move for rank, move in hits if rank == (distance, is_target)]
    if len(meant) == 1:
        return meant[0].command
    if is_target:
        raise Refused(_("Two pieces can go there. Tap the piece."))
    raise Refused(_("This piece can go both ways. Tap where it should go."))
