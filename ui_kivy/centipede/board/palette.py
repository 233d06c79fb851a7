"""Centipede's colours. Mushrooms and segments change with the level; the creatures never do."""

from typing import NamedTuple

from ui_kivy.toolkit.theme import Rgba, rgb

FIELD = rgb("#070A12")
ZONE = rgb("#0E172F")
SHIP = rgb("#6FE3FF")
SPIDER = rgb("#FF9F43")
FLEA = rgb("#F2F4FF")
SCORPION = rgb("#FF5252")
POISON = rgb("#9B5CFF")
VENOM = rgb("#D4FF3F")
STEM = rgb("#FFE9C9")


class Palette(NamedTuple):
    """One level's colours."""

    cap: Rgba
    body: Rgba
    head: Rgba


PALETTES = tuple(
    Palette(*map(rgb, codes))
    for codes in (
        ("#FF5CA0", "#5CEE8B", "#FFD84A"),
        ("#2FD0C0", "#FF7BC8", "#FFF3A6"),
        ("#FFB52E", "#5AB0FF", "#FFFFFF"),
        ("#58C95A", "#FFE14D", "#FF6A3D"),
        ("#4D8DFF", "#FF7A66", "#FFE9A8"),
        ("#F2553F", "#4DF0E0", "#FFF06B"),
    )
)


def palette_of(level: int) -> Palette:
    """Return a level's colours."""
    return PALETTES[(level - 1) % len(PALETTES)]
