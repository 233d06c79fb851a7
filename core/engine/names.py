"""Which stored names are people's, and which only stand in for a missing one."""

from functools import lru_cache

from core.engine.events import NAMELESS

# What a player without a name is called, in both languages. Projections depend on these.
_NAMELESS_WORDS = frozenset({"", NAMELESS.casefold(), "spieler"})
_COLOUR_WORDS = frozenset(
    {"yellow", "green", "red", "black", "blue", "purple"}
    | {"gelb", "grün", "rot", "schwarz", "blau", "lila"}
)


def is_colour_word(name: str) -> bool:
    """Whether a name only says which colour was played."""
    return name.casefold() in _COLOUR_WORDS


@lru_cache(maxsize=256)
def is_person(name: str) -> bool:
    """Whether a stored name is somebody's, rather than the stand-in for a missing one."""
    return name.casefold() not in _NAMELESS_WORDS and not is_colour_word(name)
