"""The entry point for menus and double clicks, where nobody would read a message on stderr."""

import sys
from collections.abc import Sequence
from pathlib import Path

from core.support.language import _, use_language
from core.support.quoting import shortened
from eventstore.userdata.folder import MATCH_FILE_SUFFIX
from spielkiste.cli import main as command_line
from spielkiste.cli.language import system_language
from ui_kivy.app import alert

_WRONG_USAGE = 2
_LONGEST_QUOTE = 200


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and without a terminal show in a dialog why it has failed."""
    given = list(sys.argv[1:] if arguments is None else arguments)
    # "Open with" passes a bare file.
    if len(given) == 1 and Path(given[0]).suffix.lower() == MATCH_FILE_SUFFIX:
        given.insert(0, "open")
    # For a failure that comes before the settings are read.
    use_language(system_language())
    if sys.stderr is not None and sys.stderr.isatty():
        return command_line.main(given)
    code = command_line.main(given, alert=alert.show)
    if code == _WRONG_USAGE:
        typed = shortened(" ".join(given), _LONGEST_QUOTE)
        alert.show(_("Spielkiste cannot be started with this: {arguments}", arguments=typed))
    return code


if __name__ == "__main__":
    sys.exit(main())
