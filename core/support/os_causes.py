"""Why the operating system has refused something, in words that can be translated."""

import errno

from core.support.language import _


def cause_of(failure: OSError) -> str:
    """Return the system's words for a failure; for the usual ones, in the language in use."""
    usual: dict[int | None, str] = {
        errno.EACCES: _("Permission denied"),
        errno.EPERM: _("Operation not permitted"),
        errno.EROFS: _("Read-only file system"),
        errno.ENOSPC: _("No space left on device"),
        errno.ENOENT: _("No such file or directory"),
        errno.ENOTDIR: _("Not a directory"),
        errno.EISDIR: _("Is a directory"),
        errno.EEXIST: _("File exists"),
    }
    return usual.get(failure.errno) or failure.strerror or str(failure)
