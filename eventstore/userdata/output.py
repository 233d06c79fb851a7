"""Writing to wherever the user has named: a file, a link, a pipe or a device."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from eventstore.userdata.atomic_write import atomic_write
from eventstore.userdata.links import chain_of_links


def output_to(target: Path) -> AbstractContextManager[Path]:
    """Yield a path to write to, whose content reaches the target only if the block succeeds."""
    chain = chain_of_links(target)
    if target.exists() and not target.is_file():
        return spooled(lambda: target.open("wb"))
    # Such as /dev/stdout, when the shell has opened a file for it and may be adding to that.
    if any(map(_names_an_open_file, chain)):
        return spooled(lambda: target.open("ab"))
    return atomic_write(chain[-1])


@contextmanager
def spooled(open_stream: Callable[[], AbstractContextManager[BinaryIO]]) -> Iterator[Path]:
    """Yield a temporary path to write to, and send its content to a stream afterwards."""
    with TemporaryDirectory() as folder:
        spool = Path(folder) / "output"
        yield spool
        with spool.open("rb") as content, open_stream() as stream:
            shutil.copyfileobj(content, stream)
            stream.flush()


def _names_an_open_file(path: Path) -> bool:
    folder = path.parent.resolve()
    return folder.name == "fd" and (folder == Path("/dev/fd") or folder.is_relative_to("/proc"))
