"""A MÄDN state as JSON: for programs, and for the lists of matches."""

from core.engine.rules import Json
from core.madn.ranking import ranking
from core.madn.state import State


def view(state: State) -> Json:
    """Return the public JSON."""
    colours = state.table.colours
    over = state.phase == "over"
    return {
        "game": "madn",
        "over": over,
        "phase": state.phase,
        "turn": None if over else colours[state.turn],
        "moves_for": None if over else colours[state.moves_for],
        "die": state.die if state.phase == "move" else None,
        "last_roll": [colours[state.roller], state.die] if state.rolls else None,
        "pieces": state.pieces_by_colour,
        "ranking": [colours[seat] for seat in ranking(state)],
    }


def preview(state: State) -> Json:
    """Return the players, their pieces and how far the match has come."""
    return {
        "players": [[player.name, player.kind] for player in state.players],
        "pieces": state.pieces_by_colour,
        "rolls": state.rolls,
        "winners": [state.holders.at_win[seat].name for seat in state.winners],
    }
