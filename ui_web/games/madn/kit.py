"""What is the same for every MÄDN match: the two boards, the names of their squares, the help."""

from core.engine.rules import Json
from core.madn.board import CROSS, PIECES, STAR, START, YARD, Board, Colour
from core.madn.geometry import PLATE_SIZE, Plan, Point
from core.madn.names import display_name, house_rule_wording
from core.madn.primer import primer
from core.support.language import _

BOARD_NAMES = {CROSS: "cross", STAR: "star"}

_SQUARE = 100
"""The distance between two squares, in the units of the page's drawing."""


def kit() -> Json:
    """Return the boards and the help."""
    controls = [
        _("Tap the die to roll. Then tap a ringed piece, or the square it would reach."),
        _("Space rolls, or plays the selected piece. Tab and the arrows select."),
        _("1 to 4 play the piece with that number. With a real die, 1 to 6 enter it."),
    ]
    return {
        "boards": {name: _board(Plan(board)) for board, name in BOARD_NAMES.items()},
        "rules": dict(house_rule_wording().values()),
        "help": [*primer(), (_("Controls"), controls)],
    }


def _board(plan: Plan) -> Json:
    board = plan.board
    return {
        "reach": round(plan.reach * _SQUARE),
        "track": board.track,
        "yardRadius": round(plan.yard_radius * _SQUARE),
        "plateSize": _scaled(PLATE_SIZE),
        "homes": {colour: _home(plan, colour) for colour in board.colours},
        "squares": {str(at): _square_name(board, at) for at in range(YARD, board.last + 1)},
    }


def _home(plan: Plan, colour: Colour) -> Json:
    plate, angle = plan.plate(colour)
    return {
        "name": display_name(colour),
        "way": [_scaled(plan.point(colour, at)) for at in range(plan.board.last + 1)],
        "yard": _scaled(plan.yard(colour)),
        "slots": [_scaled(plan.point(colour, YARD, slot)) for slot in range(PIECES)],
        "plate": _scaled(plate),
        # Everyone reads from the same side, so no name stands on its head.
        "plateAngle": angle if angle % 180 else 0,
    }


def _square_name(board: Board, position: int) -> str:
    if position >= board.track:
        return _("goal square {letter}", letter="abcd"[position - board.track])
    named = {YARD: _("yard (B)"), START: _("start square (A)")}
    return named.get(position) or _(
        "square {number} of {last}", number=position, last=board.track - 1
    )


def _scaled(point: Point) -> list[int]:
    return [round(value * _SQUARE) for value in point]
