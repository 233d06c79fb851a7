"""The heading of a screen that shows a match, which tells a copy or a race from the original."""

from typing import TYPE_CHECKING, Any

from core.engine.origin import labelled

if TYPE_CHECKING:
    from core.engine.match import StoredMatch


def match_heading(match: "StoredMatch[Any]") -> str:
    """Return a match's title or its game's, with its label."""
    started = match.timeline.started
    return labelled(match.title or match.game.title, started.origin, started.ranks)
