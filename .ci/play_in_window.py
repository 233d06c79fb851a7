"""Opens an installed Spielkiste's window under Xvfb, and checks that a key stores a move."""

import json
import subprocess
import sys

from tests.support.desktop import Desktop, clean_environment

COMMAND = sys.argv[1]


def newest_length() -> int:
    """Return how many commands the unfinished match holds, as the installed command lists it."""
    listed = subprocess.check_output([COMMAND, "list", "--json"], env=clean_environment())
    return sum(match["length"] for match in json.loads(listed) if not match["over"])


with Desktop() as desktop:
    program = desktop.start(
        COMMAND, "play", "madn", "--player", "yellow:human", "--player", "red:human"
    )
    desktop.repeat(lambda: desktop.key("space"), until=newest_length)
    desktop.key("ctrl+q")
    assert program.wait(60) == 0
print("The window opened and stored a move.")
