"""Measures the table in ``core/madn/lengths.py``, and prints it.

python -m tools.match_lengths
"""

from itertools import product

from core.madn.board import HEAD_STARTS, PLAYER_COUNTS, TEAM_PLAYER_COUNTS
from core.madn.simulation import playouts

_ROLLS_A_FIGURE = 40_000
_FEWEST_MATCHES = 30


def mean_rolls(players: int, options: dict[str, object]) -> int:
    """Return the mean rolls to the first winner, of enough matches for about five per cent."""
    rolls = 0
    for count, playout in enumerate(playouts(["random"] * players, 10_000, 1, options), 1):
        rolls += playout.rolls
        if count >= _FEWEST_MATCHES and rolls >= _ROLLS_A_FIGURE:
            break
    return round(rolls / count)


def main() -> None:
    """Print a line for each kind of table."""
    tables = [(count, False) for count in PLAYER_COUNTS]
    for players, teams in tables + [(count, True) for count in TEAM_PLAYER_COUNTS]:
        row = []
        for backward, must in product((False, True), repeat=2):
            rules = {"teams": teams, "backward_capture": backward, "must_capture": must}
            row.append(tuple(mean_rolls(players, {**rules, "head_start": n}) for n in HEAD_STARTS))
        print(f"({players}, {teams}): {tuple(row)},", flush=True)


if __name__ == "__main__":
    main()
