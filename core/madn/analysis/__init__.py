"""Win chances from a learned model, and the review of a match that is built on them.

Only ``features``, ``network`` and ``chances`` import NumPy. Whatever else needs them imports them
inside a function, so that someone who only wants to play never waits for it.
"""


def warm_up() -> None:
    """Load NumPy and the model, so that the first hint does not have to. Any thread may call it."""
    from core.madn.analysis import chances

    for teams in (False, True):
        chances.shipped_network(teams)
