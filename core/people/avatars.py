"""Avatars: a colour, with an initial or a picture on it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

COLOURS = ("pink", "teal", "orange", "violet", "blue", "lime", "sun", "red", "sky", "brown")
PICTURES = (
    "cat",
    "bear",
    "rabbit",
    "fish",
    "ladybird",
    "flower",
    "tree",
    "moon",
    "star",
    "heart",
    "crown",
    "car",
    "rocket",
    "boat",
    "house",
)


class Avatar(NamedTuple):
    """One of ``COLOURS``, and one of ``PICTURES``; without a picture it shows the initial."""

    colour: str
    picture: str = ""


def default_avatar(name: str, taken: Iterable[Avatar]) -> Avatar:
    """Return an avatar in a colour that nobody has, or else that the fewest have."""
    used = Counter(avatar.colour for avatar in taken)
    # Starting from the name, a colour rarely depends on who else is known.
    start = crc32(name.encode()) % len(COLOURS)
    return Avatar(min((*COLOURS[start:], *COLOURS[:start]), key=used.__getitem__))
