"""Chance as a pure function of a seed.

This is SplitMix64 used as a counter hash. Python's ``random`` does not promise the same numbers
in every version, and a generator with hidden state would let an undo or a bot shift the dice.
"""

from zlib import crc32

from core.support.errors import Refused
from core.support.language import _

_LONGEST_SEED_BITS = 256
_MASK = (1 << 64) - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def stream(seed: int, purpose: str) -> int:
    """Return the key of one of a seed's independent streams, such as "dice" or "bot"."""
    return draw(draw(seed, 0, _MASK), crc32(purpose.encode()), _MASK)


def draw(key: int, index: int, below: int) -> int:
    """Return the number at this index of a stream, uniform in ``range(below)``."""
    mixed = (key + (index + 1) * _GOLDEN_GAMMA) & _MASK
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
    return (mixed ^ (mixed >> 31)) % below


def check_seed(seed: object) -> None:
    """Raise Refused unless a chosen seed can be stored."""
    if type(seed) is not int or seed.bit_length() > _LONGEST_SEED_BITS:
        raise Refused(_("A seed is a whole number of at most 256 bits."))
