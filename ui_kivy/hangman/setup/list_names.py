"""What the word lists are called."""

from pathlib import Path

from core.support.language import _


def list_name(key: str) -> str:
    """Return the name of a shipped list, or of an own one's file."""
    names = {
        "classic": _("German, for grown-ups"),
        "de": _("German, for children"),
        "en": _("English, for children"),
    }
    return names.get(key) or Path(key).name
