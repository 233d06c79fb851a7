"""A subscription as server-sent events."""

from collections.abc import AsyncIterator

from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from core.support.language import Language, speaking
from ui_web.http.responses import HEADERS, encoded
from ui_web.tables.hub import Hub
from ui_web.tables.subscription import Notice, Subscription
from ui_web.tables.table import Table

# The second one keeps nginx from holding events back.
_HEADERS = HEADERS | {"content-type": "text/event-stream", "x-accel-buffering": "no"}


class EventStream:
    """The response that stays open.

    Args:
        hub: Where the news come from.
        token: The guest's link.
        language: The guest's language.
        notices: Whether to send the named events ``ping`` and ``gone``. Without them every
            ``data`` is a table, and the heartbeat is a comment.
    """

    def __init__(self, hub: Hub, token: str, language: Language, notices: bool) -> None:
        self._hub = hub
        self._token = token
        self._language = language
        self._notices = notices

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Stream until either side ends it. A refusal is raised before anything is sent."""
        async with self._hub.subscribed(self._token) as subscription:
            events = () if scope["method"] == "HEAD" else self._events(subscription)
            await StreamingResponse(events, headers=_HEADERS)(scope, receive, send)

    async def _events(self, subscription: Subscription) -> AsyncIterator[bytes]:
        while (news := await subscription.next()) not in (Notice.REVOKED, Notice.CLOSED):
            if isinstance(news, Table):
                with speaking(self._language):
                    table = encoded(news.seen_by(subscription.guest))
                yield b"id: %d\ndata: %s\n\n" % (news.version, table)
            elif self._notices:
                yield b"event: ping\ndata: %s\n\n" % self._presence(subscription)
            elif news is Notice.HEARTBEAT:
                # Without an empty line after it, which a simple reader might take for an event.
                yield b": ping\n"
        if news is Notice.REVOKED and self._notices:
            yield b"event: gone\ndata: {}\n\n"

    def _presence(self, subscription: Subscription) -> bytes:
        match_id = subscription.guest.match_id
        streams, absent = self._hub.connected(match_id), self._hub.waits_in_vain(match_id)
        seats = sorted(seat for seat in streams if seat is not None)
        return encoded({"connected": seats, "watchers": streams.get(None, 0), "absent": absent})
