"""The ``FILE`` that a command writes, where ``-`` stands for standard output."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from core.support.errors import Refused, StorageError
from core.support.language import _
from eventstore.userdata.os_errors import translate_os_errors
from eventstore.userdata.output import spooled


@contextmanager
def destination(file: str, *, readable: bool) -> Iterator[Path]:
    """Yield the path to write to.

    Args:
        file: What the user has typed.
        readable: Whether the content is text, and so fit for a terminal.
    """
    if file != "-":
        yield Path(file).absolute()
        return
    stdout = sys.stdout
    if stdout.isatty() and not readable:
        raise Refused(_("Send the output to a file or another program, or name a file."))
    try:
        with translate_os_errors("stdout"), spooled(lambda: nullcontext(stdout.buffer)) as path:
            yield path
    except StorageError as failure:
        # A reader that has had enough ends every command without a message.
        if isinstance(failure.__cause__, BrokenPipeError):
            raise failure.__cause__ from None
        raise
