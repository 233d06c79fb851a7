"""Win chances from a solved duel and a learned model, and the review that is built on them.

Only ``chances`` and the model behind it import NumPy. Whatever else needs them imports them inside
a function, so that someone who only wants to play never waits for it.
"""

from core.madn.board import PLAYER_COUNTS


def warm_up() -> None:
    """Load NumPy and the model, so that the first hint does not have to. Any thread may call it."""
    from core.madn.analysis import chances

    for seats in PLAYER_COUNTS:
        chances.shipped_network(seats)
    chances.shipped_table()
