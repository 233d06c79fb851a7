"""The board as a plan would set it."""

from core.madn.evolve import initial
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.madn.board.signs import Signs
from ui_kivy.madn.board.view import BoardView
from ui_kivy.madn.setup.table_plan import TablePlan
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.layer import Layer

_SMALLEST = 130
_SMALLEST_WITH_NAMES = 300


def add_preview(layer: Layer, room: Rect, plan: TablePlan) -> None:
    """Show the opening position with the players' names, as far as there is room."""
    square, state = room.fit(), initial(plan.setup)
    if square.height >= _SMALLEST:
        signs = Signs.of(state) if square.height >= _SMALLEST_WITH_NAMES else Signs()
        layer.add(BoardView(Layout(state.table.board, square), state.pieces_by_colour, signs=signs))
