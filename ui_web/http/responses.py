"""What every response carries, and the status of each refusal."""

import json
from collections.abc import Mapping
from http import HTTPStatus

from starlette.responses import Response

from core.engine.refusals import MatchReason
from core.support.errors import Reason, Refused
from ui_web.refusals import ServiceReason

HEADERS = {
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
    "cross-origin-resource-policy": "same-origin",
}

_STATUSES: dict[Reason | None, HTTPStatus] = {
    ServiceReason.MALFORMED: HTTPStatus.BAD_REQUEST,
    ServiceReason.NOT_HTTP: HTTPStatus.BAD_REQUEST,
    ServiceReason.ONLY_WATCHING: HTTPStatus.FORBIDDEN,
    MatchReason.NOT_YOUR_TURN: HTTPStatus.FORBIDDEN,
    MatchReason.COMPUTER_SEAT: HTTPStatus.FORBIDDEN,
    # After the end no seat is in turn.
    MatchReason.MATCH_OVER: HTTPStatus.FORBIDDEN,
    ServiceReason.UNKNOWN_LINK: HTTPStatus.NOT_FOUND,
    ServiceReason.UNKNOWN_ROUTE: HTTPStatus.NOT_FOUND,
    MatchReason.UNKNOWN_POSITION: HTTPStatus.NOT_FOUND,
    ServiceReason.WRONG_METHOD: HTTPStatus.METHOD_NOT_ALLOWED,
    MatchReason.OUT_OF_DATE: HTTPStatus.CONFLICT,
    ServiceReason.BODY_TOO_LARGE: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    ServiceReason.TOO_MANY_WRONG_LINKS: HTTPStatus.TOO_MANY_REQUESTS,
    ServiceReason.HEAD_TOO_LARGE: HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
    ServiceReason.UNEXPECTED: HTTPStatus.INTERNAL_SERVER_ERROR,
    ServiceReason.TOO_MANY_STREAMS: HTTPStatus.SERVICE_UNAVAILABLE,
    ServiceReason.TOO_MANY_CONNECTIONS: HTTPStatus.SERVICE_UNAVAILABLE,
    ServiceReason.STORAGE_FAILED: HTTPStatus.SERVICE_UNAVAILABLE,
    ServiceReason.DAMAGED: HTTPStatus.SERVICE_UNAVAILABLE,
}
_RETRY_SECONDS = "2"


def encoded(data: object) -> bytes:
    """Return JSON as one line of ASCII, which even half a character in a command cannot break."""
    return json.dumps(data, separators=(",", ":")).encode()


def json_response(data: object) -> Response:
    """Return a 200 with JSON."""
    return Response(encoded(data), headers=HEADERS, media_type="application/json")


def status_of(refusal: Refused) -> HTTPStatus:
    """Return a refusal's status. Whatever is not the service's or the session's is the rules'."""
    return _STATUSES.get(refusal.reason, HTTPStatus.UNPROCESSABLE_ENTITY)


def refusal_response(refusal: Refused, more: Mapping[str, object] | None = None) -> Response:
    """Return a refusal's code and its sentence, in the language in use."""
    status = status_of(refusal)
    body = {"error": refusal.code or "refused", "message": str(refusal), **(more or {})}
    later = status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
    headers = HEADERS | {"retry-after": _RETRY_SECONDS} if later else HEADERS
    return Response(encoded(body), status, headers, "application/json")
