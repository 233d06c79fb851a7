"""A game service that opens no socket, for tests of the window's side of sharing."""

from collections import Counter, defaultdict

from core.support.errors import Refused
from ui_kivy.context.addresses import LOOPBACK, Address

HOME_NETWORK = "192.168.178.24"
ADDRESSES = [Address(HOME_NETWORK, "WLAN"), Address("10.8.0.2", "tun0"), Address(LOOPBACK, "")]
FREE_PORT = 50_000


class ServiceDouble:
    """Implements the window's ``Service``, and lets a test be the guests.

    Attributes:
        listening: The host and the port, or None.
        blocked: Hosts and ports at which it cannot listen.
        attended: The matches that are being played at the window.
        told: The match of each change that the window has reported.
    """

    def __init__(self):
        self.listening = None
        self.blocked = set()
        self.attended = set()
        self.told = []
        self._pages = defaultdict(Counter)

    def __call__(self, store, _folder, on_change):
        """Serve as its own factory."""
        self._store, self._on_change = store, on_change
        return self

    def start(self, host, port, *, or_any_port):
        """Pretend to listen."""
        if or_any_port and port in self.blocked:
            port = FREE_PORT
        if self.blocked & {host, port}:
            raise Refused(f"{host}:{port} is not available.")
        self.listening = host, port
        return port

    def stop(self):
        """Drop all guests."""
        self.listening = None
        self.attended.clear()
        self._pages.clear()

    def connected(self, match_id):
        """Return the pages that tests have opened."""
        return +self._pages[match_id]

    def changed(self, match_id):
        """Note the report."""
        self.told.append(match_id)

    def attend(self, match_id, attended):
        """Note whether the window plays a match."""
        (self.attended.add if attended else self.attended.discard)(match_id)

    def join(self, match, seat, pages=1):
        """Open pages for a seat, or close them with a negative number."""
        self._pages[match.id][seat] += pages
        self._on_change(match.id)

    def play(self, match, *commands):
        """Store a guest's commands, as the service would."""
        own = self._store.load(match.id)
        for command in commands:
            own.do(command)
        self._on_change(match.id)
