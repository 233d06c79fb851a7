"""A user at one system: runs the installed program, and looks at what it shows and stores."""

import json
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from acceptance.rehearsal import rehearsal
from eventstore.userdata.folder import DATABASE_FILE, LOG_FILE
from tools.release.readings import run_command


class Visit(ExitStack):
    """Runs the system's desktop.

    Attributes:
        size: That of the window, once it has been open.
        outdated: A file that only the older version has.
    """

    def __init__(self, system):
        super().__init__()
        self.system = system
        self.screenshots = system.screenshots

    def __enter__(self):
        shutil.rmtree(self.screenshots, ignore_errors=True)
        self.screenshots.mkdir(parents=True)
        self.callback(self.system.tidy)
        self.desktop = self.enter_context(self.system.desktop())
        self.push(self._keep_evidence)
        return self

    def run(self, *arguments):
        """Return what the installed command prints."""
        return self.desktop.run(*self.system.console(), *arguments)

    def ask(self, *arguments):
        """Return the JSON that the installed command prints."""
        return json.loads(self.run(*arguments, "--json"))

    def peek(self, *arguments):
        """Like ``ask``, but quick enough to repeat: the checkout reads a copy of the database."""
        with TemporaryDirectory() as folder:
            live = sqlite3.connect(self.system.data_folder / DATABASE_FILE, timeout=60)
            with closing(live), closing(sqlite3.connect(Path(folder, DATABASE_FILE))) as copy:
                live.backup(copy)
            return json.loads(run_command(Path(folder), *arguments, "--json"))

    def lengths(self):
        """Return the length of each match by its id."""
        return {match["id"]: match["length"] for match in self.peek("list")}

    def start(self, command, **variables):
        """Start a program, and wait for its window."""
        self.program = self.desktop.start(*command, **variables)

    def open(self, *arguments, **variables):
        """Start the installed window."""
        self.start([*self.system.window(), *arguments], **variables)

    def quit(self):
        """Close the window, which must have logged no failure."""
        self.desktop.key("ctrl+q")
        assert self.program.wait(self.desktop.patience) == 0
        assert not (self.system.data_folder / LOG_FILE).exists()

    def rehearse(self, intent=None):
        """Return the checkout's window on the user's matches, for a ``with`` block."""
        return rehearsal(self.system.data_folder, self.size, intent)

    def see(self, name, look, doing=lambda: None):
        """Wait until the window has a look, and keep the screenshot."""

        def shown():
            picture = self.desktop.capture()
            picture.save(self.screenshots / f"{name}.png", compress_level=1)
            return look.is_in(picture)

        try:
            self.desktop.repeat(doing, until=shown)
        except AssertionError as failure:
            look.picture.save(self.screenshots / f"{name}-expected.png")
            raise AssertionError(f"{name} is not as expected; see {self.screenshots}") from failure

    def keep(self, name, desktop=None):
        """Keep a screenshot of the whole screen."""
        (desktop or self.desktop).capture(whole_screen=True).save(self.screenshots / f"{name}.png")

    def _keep_evidence(self, kind, _failure, _traceback):
        if kind is not None:
            with suppress(OSError):
                self.keep("failure")
                print((self.system.data_folder / LOG_FILE).read_text(encoding="utf-8"))
