"""A position that a match is told to start from: whether its pieces can stand so."""

from collections.abc import Mapping

from core.madn.board import PIECES, YARD, Colour
from core.madn.moves import may_share, victim
from core.madn.state import Pieces, Table
from core.support.errors import Refused
from core.support.language import _


def checked_pieces(table: Table, position: object) -> Pieces:
    """Return each seat's pieces from a mapping of colours to positions, or raise Refused."""
    if not isinstance(position, Mapping) or set(position) != set(table.colours):
        colours = ", ".join(table.colours)
        raise Refused(_("The position has to list exactly these colours: {known}.", known=colours))
    pieces = tuple(_own_pieces(table, colour, position[colour]) for colour in table.colours)
    for seat in range(len(pieces)):
        if all(pieces[own][0] >= table.board.track for own in table.side_of(seat)):
            colour = table.colours[seat]
            raise Refused(_("{colour} is already done in this position.", colour=colour))
        _require_room(table, pieces, seat)
    return pieces


def _own_pieces(table: Table, colour: Colour, positions: object) -> tuple[int, ...]:
    last = table.board.last
    if (
        not isinstance(positions, list | tuple)
        or len(positions) != PIECES
        or not all(type(position) is int and YARD <= position <= last for position in positions)
    ):
        raise Refused(
            _("{colour} needs four positions from -1 to {last}.", colour=colour, last=last)
        )
    return tuple(sorted(positions))


def _require_room(table: Table, pieces: Pieces, seat: int) -> None:
    for position in sorted(set(pieces[seat]) - {YARD}):
        room = 2 if may_share(table, seat, position) else 1
        if pieces[seat].count(position) > room or victim(table, pieces, seat, position) is not None:
            raise Refused(
                _(
                    "Too many pieces share the square at position {position} of {colour}.",
                    position=position,
                    colour=table.colours[seat],
                )
            )
