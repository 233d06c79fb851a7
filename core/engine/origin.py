"""The label of a match that was made from another, so that nobody takes it for the original."""

from typing import TYPE_CHECKING

from core.support.language import _

if TYPE_CHECKING:
    from core.engine.events import Origin


def origin_label(origin: "Origin", ranks: bool) -> list[str]:
    """Return what kind of copy a match is, and that it does not count if so; else nothing."""
    if not origin:
        return []
    kind = _("Copy") if origin == "fork" else _("Race")
    return [kind] if ranks else [kind, _("does not count")]


def labelled(title: str, origin: "Origin", ranks: bool) -> str:
    """Return a title, which may be empty, with the label in brackets if there is one."""
    label = ", ".join(origin_label(origin, ranks))
    return f"{title} ({label})".lstrip() if label else title
