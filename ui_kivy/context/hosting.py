"""Which matches the window shares with guests. It listens for as long as there is one."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kivy.clock import Clock

from core.support.errors import Error, Refused
from core.support.language import _
from ui_kivy.context.addresses import Address, local_addresses
from ui_kivy.context.service import Service, ServiceFactory
from ui_kivy.context.settings_keeper import SettingsKeeper
from ui_kivy.context.store_handle import StoreHandle

if TYPE_CHECKING:
    from core.engine.match import StoredMatch
    from core.turns.match import TurnMatch
    from eventstore.userdata.invitations import Invitations, Links

FIRST_PORT = 8642

# The service reports its own guests' moves at once; this is for those of other programs.
_SECONDS_BETWEEN_LOOKS = 1


class Hosting:
    """Starts and stops the game service, and brings its news to the drawing thread.

    Attributes:
        shared: The ids of the matches that keep the window listening.
        host: The address that it listens at, or empty.
        links_have_changed: Whether the remembered port was taken, so that old links lead nowhere.
        find_addresses: Returns the addresses to choose from, the best first.
    """

    def __init__(
        self,
        folder: Path,
        store: StoreHandle,
        settings: SettingsKeeper,
        new_service: ServiceFactory | None,
    ) -> None:
        self.shared: set[str] = set()
        self.host = ""
        self.links_have_changed = False
        self.find_addresses: Callable[[], list[Address]] = local_addresses
        self._folder = folder
        self._store = store
        self._keeper = settings
        self._new_service = new_service
        self._service: Service | None = None
        self._port = 0
        self._attended: set[str] = set()
        self._predecessor: StoredMatch[Any] | None = None
        self._listeners: list[Callable[[], object]] = []
        # Unlike the rest of Kivy, a trigger may be called from any thread.
        self._announce = Clock.create_trigger(self._tell_listeners)
        self._looking = Clock.create_trigger(self._tell_listeners, _SECONDS_BETWEEN_LOOKS, True)

    @property
    def address(self) -> str:
        """The host and the port that the window listens at, or empty."""
        return f"{self.host}:{self._port}" if self._service else ""

    def link(self, token: str) -> str:
        """Return what a guest opens."""
        return f"http://{self.address}/t/{token}"

    def connected(self, match_id: str) -> Mapping[str | None, int]:
        """Return how many pages are open for each seat, and under None for watchers."""
        return self._service.connected(match_id) if self._service else {}

    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Call a listener whenever there may be news, and return the function that ends this."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def invite(self, match: "TurnMatch[Any]") -> "Links":
        """Share a match, and return the links of its human seats; or raise Error."""
        seats = match.game.rules.seats(match.state)
        self._share(match.id)
        try:
            return self._invitations.invite(match.id, [s for s in seats if seats[s].bot is None])
        except Error:
            self.release(match.id)
            raise

    def stop_sharing(self, match_id: str) -> None:
        """End a match's links for good."""
        self._invitations.revoke(match_id)
        self.changed(match_id)
        self.release(match_id)

    def release(self, match_id: str) -> None:
        """No longer listen for a match's sake. Its links stay valid."""
        self.shared.discard(match_id)
        if not self.shared:
            self._stop_listening()
        self._announce()

    def choose_address(self, host: str) -> None:
        """Listen at another address, and remember it. If that fails, the present one stays."""
        former = self.host
        self._stop_listening()
        try:
            self._listen(host)
        except Error:
            with suppress(Error):
                self._listen(former)
            if self._service is None:
                self.shared.clear()
            raise
        finally:
            self._announce()
        self._keeper.set("sharing_address", host)

    def await_successor(self, match: "StoredMatch[Any]") -> None:
        """Let a finished match's guests follow to the next new one, unless home comes first."""
        self._predecessor = match if match.over else None

    def opened(self, match: "StoredMatch[Any]", resumed: bool) -> None:
        """Lead the waiting guests on to a new match, or listen again for a resumed one's."""
        former, self._predecessor = self._predecessor, None
        if resumed:
            if not match.over and self._invitations.links(match.id):
                self._share(match.id)
        elif former and former.game.name == match.game.name and self._invitations.links(former.id):
            self._invitations.lead_on(former.id, match.id)
            self._share(match.id)
            self.changed(former.id)
            self.release(former.id)

    def came_home(self) -> None:
        """Release the matches that have finished or are gone."""
        self._predecessor = None
        for match_id in list(self.shared):
            with suppress(Error):
                if not self._store.open().listing(match_id).over:
                    continue
            self.release(match_id)

    def changed(self, match_id: str) -> None:
        """Tell the guests what the window has written."""
        if self._service:
            self._service.changed(match_id)

    def attend(self, match_id: str, attended: bool) -> None:
        """Say whether a match is being played at the window. See ``Service.attend``."""
        if attended != (match_id in self._attended):
            self._attended ^= {match_id}
            if self._service:
                self._service.attend(match_id, attended)

    def close(self) -> None:
        """Stop listening. The links stay valid for the next time."""
        self.shared.clear()
        self._stop_listening()
        self._announce()

    @cached_property
    def _invitations(self) -> "Invitations":
        from eventstore.userdata.invitations import Invitations

        return Invitations(self._folder)

    def _share(self, match_id: str) -> None:
        if self._service is None:
            hosts = [address.host for address in self.find_addresses()]
            chosen = self._keeper.settings.sharing_address
            self._listen(chosen if chosen in hosts else hosts[0])
        if match_id not in self.shared:
            self.shared.add(match_id)
            self._announce()

    def _listen(self, host: str) -> None:
        if self._new_service is None:
            raise Refused(_("This window was started without the game service."))
        service = self._new_service(self._store.open(), self._folder, lambda _id: self._announce())
        usual = self._keeper.settings.sharing_port
        port = service.start(host, usual or FIRST_PORT, or_any_port=True)
        self._service, self.host, self._port = service, host, port
        self.links_have_changed = usual not in (None, port)
        for match_id in self._attended:
            service.attend(match_id, True)
        self._looking()
        if port != usual:
            self._keeper.set("sharing_port", port)

    def _stop_listening(self) -> None:
        service, self._service, self.host = self._service, None, ""
        self._looking.cancel()
        if service:
            service.stop()

    def _tell_listeners(self, _seconds: float) -> None:
        for listener in list(self._listeners):
            # One of them may close the layer of the next.
            if listener in self._listeners:
                listener()
