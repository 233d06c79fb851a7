"""The routes: each turns a request into a call of the hub, and its outcome into a response."""

import json
import re
import time
from functools import cache
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from core.engine.refusals import MatchReason
from core.support.errors import Damaged, Error, Refused, StorageError
from core.support.language import Language, speaking
from eventstore.userdata.invitations import Guest
from ui_web.failure_log import FailureLog
from ui_web.games import page_kit
from ui_web.http.event_stream import EventStream
from ui_web.http.language import language_of
from ui_web.http.page_files import PageFiles
from ui_web.http.responses import HEADERS, encoded, json_response, refusal_response, status_of
from ui_web.http.wrong_tokens import WrongTokens
from ui_web.limits import Limits
from ui_web.refusals import ServiceReason
from ui_web.tables.authority import OutOfDate
from ui_web.tables.hub import Hub
from ui_web.tables.table import Table

_POSITION = re.compile(r"[0-9]{1,18}")


class Routes:
    """Everything that a guest can ask for."""

    def __init__(self, hub: Hub, limits: Limits, log: FailureLog) -> None:
        self._hub = hub
        self._limits = limits
        self._log = log
        self._files = PageFiles()
        self._wrong_tokens = WrongTokens(limits)

    def application(self) -> Starlette:
        """Return them as an ASGI application."""
        routes = [
            Route("/api/{token}", self._table, methods=["GET", "POST"]),
            Route("/api/{token}/events", self._events),
            Route("/api/{token}/at/{position}", self._table_at),
            Route("/t/{token}", self._page),
            Route("/page/{name:path}", self._page_file),
            Route("/kit", self._kit),
            Route("/", self._no_link),
        ]
        failures = (Error, HTTPException, ClientDisconnect, Exception)
        app = Starlette(routes=routes, exception_handlers=dict.fromkeys(failures, self._failed))
        # A redirect would lose the path that a proxy has put in front.
        app.router.redirect_slashes = False
        return app

    async def _page(self, request: Request) -> Response:
        try:
            await self._hub.present(self._guest(request))
        except Refused as refusal:
            return self._files.response("gone.html", status_of(self._counted(request, refusal)))
        except Error as failure:
            # The page asks for the table next, and shows why there is none.
            self._log.note(failure)
        return self._files.response("index.html")

    async def _page_file(self, request: Request) -> Response:
        return self._files.response(request.path_params["name"])

    async def _kit(self, request: Request) -> Response:
        return Response(_kit_in(language_of(request)), 200, HEADERS, "application/json")

    async def _no_link(self, _request: Request) -> Response:
        return self._files.response("gone.html", HTTPStatus.NOT_FOUND)

    async def _table(self, request: Request) -> Response:
        if request.method == "POST":
            return await self._move(request)
        guest = self._guest(request)
        return _shown(request, await self._hub.present(guest), guest)

    async def _move(self, request: Request) -> Response:
        try:
            version, command = _parsed_move(await self._body(request))
        except Refused:
            # That the link or its match is gone comes first.
            await self._hub.present(self._guest(request))
            raise
        # Only now, because the link may have been revoked while the body was on its way.
        guest = self._guest(request)
        try:
            return _shown(request, await self._hub.play(guest, version, command), guest)
        except OutOfDate as refusal:
            with speaking(language_of(request)):
                return refusal_response(refusal, {"table": refusal.table.seen_by(guest)})

    async def _table_at(self, request: Request) -> Response:
        guest, position = self._guest(request), request.path_params["position"]
        table = await self._hub.present(guest)
        if not _POSITION.fullmatch(position):
            length = table.timeline.position
            raise Refused.because(MatchReason.UNKNOWN_POSITION, position=position, length=length)
        return _shown(request, table, guest, int(position))

    async def _events(self, request: Request) -> EventStream:
        notices = request.query_params.get("ping") == "1"
        return EventStream(self._hub, request.path_params["token"], language_of(request), notices)

    def _guest(self, request: Request) -> Guest:
        return self._hub.guest(request.path_params["token"])

    async def _body(self, request: Request) -> bytes:
        body, limit = b"", self._limits.body_bytes
        if int(request.headers.get("content-length", 0)) <= limit:
            async for part in request.stream():
                body += part
                if len(body) > limit:
                    break
            else:
                return body
        raise Refused.because(ServiceReason.BODY_TOO_LARGE, limit=limit)

    async def _failed(self, request: Request, failure: Exception) -> Response:
        refusal = self._counted(request, self._as_refusal(failure))
        with speaking(language_of(request)):
            response = refusal_response(refusal)
        if isinstance(failure, HTTPException):
            response.headers.update(failure.headers or {})
        return response

    def _as_refusal(self, failure: Exception) -> Refused:
        if isinstance(failure, Refused):
            return failure
        if isinstance(failure, ClientDisconnect):
            return Refused.because(ServiceReason.MALFORMED)
        if isinstance(failure, HTTPException):
            if failure.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
                return Refused.because(ServiceReason.WRONG_METHOD)
            return Refused.because(ServiceReason.UNKNOWN_ROUTE)
        # Its own message names the host's files, so that is only for the host.
        self._log.note(failure)
        if isinstance(failure, StorageError):
            return Refused.because(ServiceReason.STORAGE_FAILED)
        if isinstance(failure, Damaged):
            return Refused.because(ServiceReason.DAMAGED)
        return Refused.because(ServiceReason.UNEXPECTED)

    def _counted(self, request: Request, refusal: Refused) -> Refused:
        address = request.client.host if request.client else ""
        if refusal.reason is ServiceReason.UNKNOWN_LINK and self._wrong_tokens.is_one_too_many(
            address, time.monotonic()
        ):
            return Refused.because(ServiceReason.TOO_MANY_WRONG_LINKS)
        return refusal


# Anyone may ask for it, so it must cost nothing.
@cache
def _kit_in(language: Language) -> bytes:
    with speaking(language):
        return encoded(page_kit())


def _shown(request: Request, table: Table, guest: Guest, position: int | None = None) -> Response:
    with speaking(language_of(request)):
        return json_response(table.seen_by(guest, position))


def _parsed_move(body: bytes) -> tuple[int, str]:
    try:
        move = json.loads(body)
    except (ValueError, RecursionError):
        move = None
    match move:
        case {"version": int(version), "command": str(command)} if not isinstance(version, bool):
            return version, command
    raise Refused.because(ServiceReason.MALFORMED)
