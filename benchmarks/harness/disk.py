"""Where a benchmark writes if the time of the disk is part of its figure."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def folder_on_disk() -> Iterator[Path]:
    """Yield an empty folder in the user's home. The system's temporary one may be in memory."""
    with TemporaryDirectory(dir=Path.home()) as name:
        yield Path(name)
