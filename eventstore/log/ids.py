"""The ids by which people name matches."""

import hashlib
import secrets

# No vowels, so that no id spells a word, and nothing that looks like another character.
_ALPHABET = "23456789bcdfghjkmnpqrstvwxz"
_LENGTH = 8


def new_id() -> str:
    """Draw an id for a match."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def family(stated: str) -> list[str]:
    """Return the ids that a match from elsewhere may have here, its own first.

    They differ only in their first character. So a copy whose id was taken is still recognised
    wherever it is sent, and even by the original.
    """
    if len(stated) != _LENGTH or not set(stated) <= set(_ALPHABET):
        digest = hashlib.sha256(ascii(stated).encode()).digest()
        stated = "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:_LENGTH])
    return [stated, *(first + stated[1:] for first in _ALPHABET if first != stated[0])]
