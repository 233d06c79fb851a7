"""Following symbolic links, so that writing a file leaves the links to it intact."""

import errno
import os
from pathlib import Path

# Where Linux gives up too.
_MOST_LINKS = 40


def chain_of_links(path: Path) -> list[Path]:
    """Return a path and each one that its links lead to, or raise OSError for a loop."""
    chain = [path]
    while chain[-1].is_symlink():
        if len(chain) > _MOST_LINKS:
            raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
        chain.append(chain[-1].parent / chain[-1].readlink())
    return chain


def behind_links(path: Path) -> Path:
    """Return the file that a path leads to, which need not exist."""
    return chain_of_links(path)[-1]
