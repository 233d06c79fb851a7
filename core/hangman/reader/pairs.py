"""Divides a line that was written by hand into a word and its meaning, whatever the sign."""

import re

DASH = re.compile(r"[ \u00a0][-–—][ \u00a0]")
"""A word processor turns some of a list's hyphens into dashes, so these are all one sign."""

_SIGN = re.compile(r"-{0,2}->|=>?|[\t;→⇒↔]|\s[–—]|[–—]\s|\s-{1,2}\s|:\s")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|&#?\w+;|<[^<>]*>")
_LETTER = re.compile(r"[^\W\d_]")
_LONGEST_WORD = 200


def pair(line: str) -> list[str]:
    """Return what stands before and after a line's first sign, or else the whole line.

    A sign after a mere number or bullet does not count, nor does one in brackets.
    """
    head = _ASIDE.sub(lambda aside: "_" * len(aside[0]), line[:_LONGEST_WORD])
    letter = _LETTER.search(head)
    sign = letter and _SIGN.search(head, letter.end())
    if sign and _LETTER.search(line, sign.end()):
        return [line[: sign.start()], line[sign.end() :].lstrip("\t -–—=")]
    return [line]
