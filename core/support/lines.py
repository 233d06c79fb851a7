"""The lines of a large text, without ever holding all of them as objects of their own."""

import re
from collections.abc import Iterator
from typing import AnyStr

from core.support.progress import Progress, no_progress

BLOCK = 64 * 1024

# What the two ``splitlines`` methods take for the end of a line.
_TEXT_LINE_END = re.compile("\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_BYTES_LINE_END = re.compile(b"\r\n|[\n\r]")


def lines_of(text: str, progress: Progress = no_progress) -> Iterator[str]:
    """Yield what ``splitlines`` returns."""
    done = 0
    for block in _blocks(text, _TEXT_LINE_END):
        progress(done / len(text))
        yield from block.splitlines()
        done += len(block)


def blocks_of(data: bytes) -> Iterator[bytes]:
    """Yield the data in pieces that consist of whole lines."""
    return _blocks(data, _BYTES_LINE_END)


def _blocks(content: AnyStr, line_end: re.Pattern[AnyStr]) -> Iterator[AnyStr]:
    start = 0
    while start < len(content):
        found = line_end.search(content, start + BLOCK)
        end = found.end() if found else len(content)
        yield content[start:end]
        start = end
