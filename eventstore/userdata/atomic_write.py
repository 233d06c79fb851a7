"""Writing a file so that it is there whole or not at all, even after a power cut."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from eventstore.userdata import durable


@contextmanager
def atomic_write(target: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the target's place if the block succeeds."""
    partial = target.with_name(f".{secrets.token_hex(4)}.partial")
    try:
        yield partial
        # People export a match and then delete it, or pull the stick out.
        durable.sync_file(partial)
        durable.rename(partial, target)
    except BaseException:
        # The first failure is the one that names the cause.
        with suppress(OSError):
            partial.unlink()
        raise


def atomic_copy(source: Path, target: Path) -> None:
    """Copy a file, whole or not at all."""
    with atomic_write(target) as partial:
        shutil.copyfile(source, partial)
