"""Which names are spelt the same, or nearly."""

import unicodedata
from difflib import SequenceMatcher

# One slip in a name of four letters reaches this; "Oma" and "Opa" do not.
_ALIKE = 0.75


def spelling(name: str) -> str:
    """Return what is left of a name if case and spaces do not matter."""
    return "".join(unicodedata.normalize("NFC", name).casefold().split())


def look_alike(one: str, other: str) -> bool:
    """Whether one name could be a slip for the other."""
    first, second = sorted(map(_letters, (one, other)))
    swapped = len(first) > 1 and first[0] == second[0] and sorted(first) == sorted(second)
    return swapped or SequenceMatcher(None, first, second).ratio() >= _ALIKE


def _letters(name: str) -> str:
    parts = unicodedata.normalize("NFKD", spelling(name))
    return "".join(part for part in parts if not unicodedata.combining(part))
