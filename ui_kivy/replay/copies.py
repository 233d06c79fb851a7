"""The copies that the viewer plays on: one must give away nothing of a match that goes on."""

from typing import Any

from core.engine.match import StoredMatch


def can_be_copied(match: StoredMatch[Any]) -> bool:
    """Whether a copy is harmless. If chance cannot be renewed, it holds the match's secret."""
    return match.over or match.game.rules.can_reseed


def gets_fresh_chance(match: StoredMatch[Any]) -> bool:
    """Whether a copy gets new chance. A finished match keeps its dice, for asking "what if"."""
    # A finished copy or race may still share its chance with a match that goes on.
    settled = match.over and not match.timeline.started.origin
    return match.game.rules.can_reseed and not settled


def copy_to_play(match: StoredMatch[Any], position: int) -> StoredMatch[Any]:
    """Return a new match that goes on from a position."""
    return match.fork(position, fresh=gets_fresh_chance(match))
