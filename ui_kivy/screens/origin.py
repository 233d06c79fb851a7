"""The label of a match that was made from another, so that nobody takes it for the original."""

from typing import TYPE_CHECKING, Any

from core.support.language import _

if TYPE_CHECKING:
    from core.engine.events import Origin
    from core.engine.match import StoredMatch


def origin_label(origin: "Origin", ranks: bool) -> list[str]:
    """Return what kind of copy a match is, and that it does not count if so; else nothing."""
    if not origin:
        return []
    kind = _("Copy") if origin == "fork" else _("Race")
    return [kind] if ranks else [kind, _("does not count")]


def match_heading(match: "StoredMatch[Any]") -> str:
    """Return a match's title or its game's, with its label."""
    started = match.timeline.started
    label = ", ".join(origin_label(started.origin, started.ranks))
    title = match.title or match.game.title
    return f"{title} ({label})" if label else title
