"""A running service on loopback, and a guest's ways to speak to it."""

import json
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from http.client import HTTPConnection
from typing import NamedTuple

from eventstore.store import EventStore
from eventstore.userdata.invitations import Invitations
from ui_web.background import BackgroundService
from ui_web.limits import DEFAULT_LIMITS

LOOPBACK = "127.0.0.1"
# Only a failing test waits this long.
TIMEOUT = 30
QUICK = replace(DEFAULT_LIMITS, poll=0.01, pace=0.01, heartbeat=0.05)
TWO_PEOPLE = {"players": ["yellow:human:Anna", "red:human:Ben"], "first": "yellow"}


class Answer(NamedTuple):
    """A whole response."""

    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        """The body as data."""
        return json.loads(self.body)

    @property
    def refusal(self):
        """The status with the error's code."""
        return self.status, self.json["error"]


class Stream:
    """An open event stream."""

    def __init__(self, port, path):
        self._connection = HTTPConnection(LOOPBACK, port, timeout=TIMEOUT)
        self._connection.request("GET", path)
        self.response = self._connection.getresponse()

    def close(self):
        """Hang up."""
        self.response.close()
        self._connection.close()

    def event(self):
        """Return the next event's fields, a comment under "", or None at the end."""
        fields = {}
        while line := self.response.readline().decode().rstrip("\n"):
            name, _, fields[name] = line.partition(": ")
            if not name:
                break
        return fields or None

    def table(self):
        """Return the next table, or None at the end."""
        deadline = time.monotonic() + TIMEOUT
        while (event := self.event()) is not None:
            assert time.monotonic() < deadline
            if "id" in event:
                table = json.loads(event["data"])
                assert event["id"] == str(table["version"])
                return table
        return None

    def table_of(self, version):
        """Return the table of a version, after all before it."""
        while (table := self.table())["version"] < version:
            pass
        assert table["version"] == version
        return table

    def last_event(self):
        """Read to the end, and return the last event's name: "message" for a table, or None."""
        name, deadline = None, time.monotonic() + TIMEOUT
        while (event := self.event()) is not None:
            assert time.monotonic() < deadline
            name = event.get("event", "message")
        return name

    def stays_quiet(self, heartbeats=3):
        """Whether only heartbeats come, each of which follows a look at the store."""
        return all(self.event() == {"": "ping"} for _ in range(heartbeats))


class Client:
    """Speaks to a service on a port."""

    def __init__(self, port):
        self.port = port
        self._opened = []

    def close(self):
        """Close all streams and sockets."""
        for each in self._opened:
            each.close()

    def request(self, method, path, body=None, headers=None):
        """Send one request on a connection of its own."""
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=TIMEOUT)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, dict(response.headers), response.read())

    def get(self, token, rest="", **headers):
        """Ask for a table."""
        return self.request("GET", f"/api/{token}{rest}", headers=headers)

    def post(self, token, version, command):
        """Send a move."""
        body = json.dumps({"version": version, "command": command})
        return self.request("POST", f"/api/{token}", body)

    def stream(self, token, query=""):
        """Open an event stream."""
        self._opened.append(Stream(self.port, f"/api/{token}/events{query}"))
        return self._opened[-1]

    def socket(self, data=b""):
        """Open a bare connection, and send something."""
        self._opened.append(socket.create_connection((LOOPBACK, self.port), TIMEOUT))
        self._opened[-1].sendall(data)
        return self._opened[-1]


class Host(Client):
    """A service in this process. ``store`` is not the service's own, so it is another program."""

    def __init__(self, folder, service, port, store, changes):
        super().__init__(port)
        self.folder = folder
        self.service = service
        self.store = store
        self.changes = changes
        self.invitations = Invitations(folder)

    def share(self, game="madn", options=TWO_PEOPLE, seed=1):
        """Return a new match, and the links to all its seats."""
        match = self.store.new(game, options, seed)
        return match, self.invitations.invite(match.id, match.game.rules.seats(match.state))


@contextmanager
def hosting(folder, **limits):
    """Run a service with quick timings, and these other limits."""
    changes = []
    with closing(EventStore(folder)) as own, closing(EventStore(folder)) as other:
        service = BackgroundService(own, folder, changes.append, replace(QUICK, **limits))
        try:
            with closing(Host(folder, service, service.start(LOOPBACK, 0), other, changes)) as host:
                yield host
        finally:
            service.stop()
            assert service.wait(TIMEOUT)


@contextmanager
def serving(folder, *arguments, python=(), **options):
    """Run ``spielkiste serve`` as a program, and yield it with its first line."""
    command = [sys.executable, *python, "-m", "spielkiste", "--data-dir", str(folder), "serve"]
    options = {"stderr": subprocess.PIPE} | options
    with subprocess.Popen(
        [*command, "--port", "0", *arguments], stdout=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            yield process, process.stdout.readline().rstrip("\n")
        finally:
            process.kill()


def client_of(url):
    """Return a client of the service at a base URL, for a ``with`` block."""
    return closing(Client(int(url.rpartition(":")[2])))


def until(condition):
    """Wait for something that another thread brings about."""
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def play(match, commands=1):
    """Give the first legal command so many times, and return the versions that follow."""
    versions = []
    for _ in range(commands):
        match.do(match.game.rules.choices(match.state)[0])
        versions.append(match.timeline.version)
    return versions
