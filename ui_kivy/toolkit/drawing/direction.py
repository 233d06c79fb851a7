"""Hebrew and Arabic, put into the order and the joined shapes in which they are drawn."""

import re
import unicodedata
from functools import lru_cache

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_MIRRORED = str.maketrans("()[]{}<>", ")(][}{><")
# It stands between the items of a row, which keep their order whatever each is written in.
_SEPARATOR = " · "


def reads_leftwards(line: str) -> bool:
    """Whether a line has letters that are read from right to left, and no others."""
    return bool(_RIGHT_TO_LEFT.search(line)) and "L" not in map(unicodedata.bidirectional, line)


def drawing_order(line: str) -> str:
    """Return a line's characters from left to right."""
    if not _RIGHT_TO_LEFT.search(line):
        return line
    return _SEPARATOR.join(map(_reordered, line.split(_SEPARATOR)))


@lru_cache(maxsize=256)
def _reordered(item: str) -> str:
    # Late, because few people need them.
    from arabic_reshaper import reshape
    from bidi import get_display

    if reads_leftwards(item):
        return str(get_display(reshape(item), base_dir="R")).translate(_MIRRORED)
    return str(get_display(reshape(item), base_dir="L"))
