"""A family that has played three matches of the league a day, up to now."""

import time
from random import Random
from unittest.mock import patch

from core.madn.state import State
from core.turns.match import TurnMatch
from eventstore.store import EventStore

_FAMILY = ("Leni", "Oma", "Opa", "Mama", "Papa")
_COLOURS = ("yellow", "green", "red", "black")
_SHORT = {"dice": "manual", "head_start": 2, "start_in_yard": True, "three_rolls": False}
_NANOSECONDS_APART = 8 * 3600 * 10**9

# Yellow brings both pieces out, and home by sixes.
_OUT = ["roll 6", "move -1", "roll 5", "move 0", *["roll 1"] * 3, "roll 6", "move -1"]
_SQUARES = (*range(5, 41, 6), *range(0, 36, 6))
_SIXES = [command for square in _SQUARES for command in ("roll 6", f"move {square}")]
_ALL_BUT_THE_WIN = [*_OUT, *_SIXES, "roll 4"]
WINNING_MOVE = "move 36"


def play_seasons(box: EventStore, count: int) -> None:
    """Store this many won matches. However many they are, the latest ones are the same."""
    now = time.time_ns()
    for ago in range(count, 0, -1):
        with patch("time.time_ns", return_value=now - ago * _NANOSECONDS_APART):
            _seated(box, ago).do_all([*_ALL_BUT_THE_WIN, WINNING_MOVE])


def about_to_be_won(box: EventStore, number: int) -> TurnMatch[State]:
    """Return a match that waits for the winning move."""
    match = _seated(box, number)
    match.do_all(_ALL_BUT_THE_WIN)
    return match


def _seated(box: EventStore, number: int) -> TurnMatch[State]:
    names = Random(number).sample(_FAMILY, len(_COLOURS))
    players = [f"{colour}:human:{name}" for colour, name in zip(_COLOURS, names, strict=True)]
    return TurnMatch.require(box.new("madn", {"players": players, "first": "yellow", **_SHORT}))
