"""Writing a file so that it is there whole or not at all, even after a crash."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def atomic_write(target: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the target's place if the block succeeds."""
    partial = target.with_name(f".{secrets.token_hex(4)}.partial")
    try:
        yield partial
        # People export a match and then delete it, or pull the stick out.
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
