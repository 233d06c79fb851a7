"""The entry point: whatever happens becomes an exit code and at most a message."""

import codecs
import errno
import io
import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from core.support.errors import Error
from core.support.language import _, use_language
from core.support.text import printable
from eventstore.userdata.folder import LOG_FILE
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.language import preferred_language

FAILURE = 1
# What typer makes of Ctrl+C.
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return 0 for success, 1 for a failure or 2 for wrong usage."""
    invocation = Invocation()
    _tolerate_any_encoding()
    try:
        return _run(arguments, invocation)
    except Error as failure:
        _complain(str(failure))
    except KeyboardInterrupt:
        _complain(_("Interrupted."))
    except BrokenPipeError:
        # The reader has all it wants, as in "spielkiste list | head".
        pass
    except Exception as failure:
        if _is_closed_windows_pipe(failure):
            return FAILURE
        _complain(_("Something unexpected went wrong: {cause}", cause=_summary(failure)))
        if log := _record(failure, invocation.folder):
            _complain(_("The details are in {path}.", path=log))
    finally:
        _drop_unwritable_output()
    return FAILURE


def _run(arguments: Sequence[str] | None, invocation: Invocation) -> int:
    if not (sys.argv[1:] if arguments is None else arguments):
        # With nothing to parse, the window need not wait for the parser to be imported.
        use_language(preferred_language(invocation.folder))
        invocation.open_window()
        return 0
    # Imported this late so that Ctrl+C during the import is handled like any other.
    from spielkiste.cli.app import build_command

    code = 0
    try:
        build_command().main(arguments, "spielkiste", obj=invocation, windows_expand_args=False)
    except SystemExit as ending:
        code = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
    if code == _INTERRUPTED:
        raise KeyboardInterrupt
    if sys.stdout is not None:
        sys.stdout.flush()
    return code


def _tolerate_any_encoding() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # The C locale says ASCII, but terminals of today show UTF-8, and words need umlauts.
            ascii_only = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if ascii_only else None, errors="replace")


def _complain(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            print(printable(message), file=sys.stderr)


def _is_closed_windows_pipe(failure: Exception) -> bool:
    invalid = (
        isinstance(failure, OSError) and failure.errno == errno.EINVAL and not failure.filename
    )
    return invalid and sys.platform == "win32"


def _summary(failure: Exception) -> str:
    first_line = str(failure).partition("\n")[0]
    return f"{type(failure).__name__}: {first_line}"


def _record(failure: Exception, folder: Path) -> Path | None:
    """Append the traceback to the log file and return that, or None if it cannot be written."""
    path = folder / LOG_FILE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(datetime.now().astimezone().isoformat(timespec="seconds"), file=log)
            traceback.print_exception(failure, file=log)
    except OSError:
        return None
    return path


def _drop_unwritable_output() -> None:
    # Python flushes once more as it exits, and would report that failure and exit with 120.
    for stream in (sys.stdout, sys.stderr):
        try:
            if stream is not None:
                stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
