"""The entry point: whatever happens becomes an exit code and at most a message."""

import os
import sys
import traceback
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

from core.support.errors import Error
from core.support.language import _, use_language
from eventstore.userdata.files import chosen_data_folder
from eventstore.userdata.folder import LOG_FILE
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.language import preferred_language
from spielkiste.cli.streams import complain, guarded_output
from ui_kivy.app.errors import ShownError

FAILURE = 1
# What typer makes of Ctrl+C.
_INTERRUPTED = 130


def main(
    arguments: Sequence[str] | None = None, *, alert: Callable[[str], None] | None = None
) -> int:
    """Run the command line, and return 0 for success, 1 for a failure or 2 for wrong usage.

    Args:
        arguments: By default those of the process.
        alert: Is told of a failure as stderr is, unless the window has already shown it.
    """
    # NumPy's threads only wait for each other in the win chances' small products, which makes a
    # review four times as slow on a busy computer.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    invocation = Invocation()
    try:
        with guarded_output():
            return _run(arguments, invocation)
    except KeyboardInterrupt:
        complain(_("Interrupted."))
    except BrokenPipeError:
        # The reader has all it wants, as in "spielkiste list | head".
        pass
    except Exception as failure:
        lines = _explain(failure, invocation.folder)
        for line in lines:
            complain(line)
        if alert is not None and not isinstance(failure, ShownError):
            alert("\n".join(lines))
    return FAILURE


def _run(arguments: Sequence[str] | None, invocation: Invocation) -> int:
    if not (sys.argv[1:] if arguments is None else arguments):
        # With nothing to parse, the window need not wait for the parser to be imported.
        invocation.folder = chosen_data_folder(None)
        use_language(preferred_language(invocation.folder))
        invocation.open_window()
        return 0
    # Imported this late so that Ctrl+C during the import is handled like any other.
    from spielkiste.cli.app import run_command

    code = run_command(arguments, invocation)
    if code == _INTERRUPTED:
        raise KeyboardInterrupt
    return code


def _explain(failure: Exception, folder: Path) -> list[str]:
    if isinstance(failure, Error):
        return [str(failure)]
    lines = [_("Something unexpected went wrong: {cause}", cause=_summary(failure))]
    if log := _record(failure, folder):
        lines.append(_("The details are in {path}.", path=log))
    return lines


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
