"""A MÄDN state as JSON: for programs, and for the lists of matches."""

from core.engine.rules import Json
from core.madn.moments.labels import labels as labels_of_the_win
from core.madn.ranking import ranking, sides_by_place
from core.madn.state import State
from core.turns.timeline import TurnTimeline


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
    """Return the players, their pieces and how far the match has come.

    A won match is remembered by whoever held the seats at that moment, as in the league.
    """
    players = state.holders.at_win or state.players
    sides = sides_by_place(state) if state.done else state.table.sides
    return {
        "names": [player.name for player in players],
        "humans": [player.is_human for player in players],
        "sides": [list(side) for side in sides],
        "pieces": state.pieces_by_colour,
        "rolls": state.rolls,
        "won": bool(state.done),
    }


def labels(timeline: TurnTimeline[State]) -> tuple[str, ...]:
    """Return how the match was won, and then the way in which it is played."""
    setup = timeline.state.table.setup
    found = labels_of_the_win(timeline)
    if setup.teams:
        found += ("teams",)
    if setup.head_start:
        found += ("short" if setup.is_short else "head start",)
    return found
