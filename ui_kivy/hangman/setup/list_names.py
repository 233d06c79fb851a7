"""What the word lists are called."""

from pathlib import Path

from core.support.language import _
from eventstore.userdata.typed_lists import is_typed_list


def list_name(key: str) -> str:
    """Return the name of a shipped list, or of an own one's file."""
    names = {
        "classic": _("German, for grown-ups"),
        "de": _("German, for children"),
        "en": _("English, for children"),
    }
    path = Path(key)
    # Whoever typed a list in the window never saw a file.
    typed = is_typed_list(path.parent.parent, path)
    return names.get(key) or (path.stem if typed else path.name)
