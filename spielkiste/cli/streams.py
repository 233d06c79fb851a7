"""The standard streams, which may be full, closed, or limited to a few characters."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import IO, Any, TextIO, cast

from core.support.errors import Error
from core.support.language import _
from core.support.os_causes import cause_of
from core.support.quoting import printable


class OutputError(Error):
    """Standard output does not take what a command prints."""


@contextmanager
def guarded_output() -> Iterator[None]:
    """Make a failure to print inside the block an OutputError, whoever does the printing.

    Raises:
        BrokenPipeError: The reader has gone, which is no fault.
    """
    _tolerate_any_encoding()
    try:
        with redirect_stdout(cast("TextIO", _Guard(sys.stdout or _Closed()))):
            yield
            sys.stdout.flush()
    finally:
        _drop_unwritable(sys.stdout)


def complain(line: str, end: str = "\n") -> None:
    """Print one line on stderr. If that fails too, there is nobody left to tell."""
    # Without a stream, print would put the line among the command's results.
    if sys.stderr is not None:
        with suppress(OSError):
            print(printable(line), end=end, file=sys.stderr)
        _drop_unwritable(sys.stderr)


class _Guard:
    """Stands in for standard output, so that its errors can be told from all others."""

    def __init__(self, stream: IO[Any] | io.TextIOBase) -> None:
        self._stream: Any = stream

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    @property
    def buffer(self) -> "_Guard":
        return _Guard(self._stream.buffer)

    def write(self, content: str | bytes) -> object:
        try:
            return self._stream.write(content)
        except OSError as failure:
            raise _named(failure) from failure

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as failure:
            raise _named(failure) from failure


class _Closed(io.TextIOBase):
    """What Python has as None, and would print to in silence."""

    @property
    def buffer(self) -> "_Closed":
        return self

    def write(self, _content: str | bytes) -> int:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))


def _named(failure: OSError) -> Exception:
    # Windows calls writing to a closed pipe an invalid argument.
    if failure.errno == errno.EPIPE or (failure.errno == errno.EINVAL and sys.platform == "win32"):
        return BrokenPipeError()
    closed = failure.errno == errno.EBADF
    cause = _("it is closed") if closed else cause_of(failure)
    return OutputError(_("The output cannot be written: {cause}.", cause=cause))


def _tolerate_any_encoding() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if _has_narrow_default(stream) else None
            stream.reconfigure(encoding=encoding, errors="replace")


def _has_narrow_default(stream: io.TextIOWrapper) -> bool:
    # The C locale says ASCII, but terminals of today show UTF-8, and words need umlauts.
    if codecs.lookup(stream.encoding).name == "ascii":
        return True
    # Windows gives pipes and files its old code page, which has the letters of few languages.
    chosen = not sys.flags.ignore_environment and os.environ.get("PYTHONIOENCODING")
    return sys.platform == "win32" and not chosen


def _drop_unwritable(stream: TextIO | None) -> None:
    # Python flushes once more as it exits, and would report that failure and exit with 120.
    if stream is not None:
        try:
            stream.flush()
        except OSError:
            with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), stream.fileno())
