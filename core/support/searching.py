"""Text as a search compares it: without regard to case and accents."""

import unicodedata

# Unicode does not take these apart into a letter and a mark.
_STROKED = str.maketrans("øłđħı", "oldhi")
_IGNORED_CATEGORIES = ("Mn", "Cc", "Cf", "Cs")


def search_words(text: str) -> list[str]:
    """Return the words of a text in their plainest form. It is stored, in a projection."""
    spaced = " ".join(unicodedata.normalize("NFKD", text).casefold().split())
    kept = (part for part in spaced if unicodedata.category(part) not in _IGNORED_CATEGORIES)
    return "".join(kept).translate(_STROKED).split()
