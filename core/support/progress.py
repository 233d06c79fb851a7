"""How long work tells its caller how far it has come."""

from collections.abc import Callable

Progress = Callable[[float], object]
"""Is called with the share of the work that is done, from 0 to 1."""


def no_progress(_share: float) -> None:
    """Ignore a report of progress."""
