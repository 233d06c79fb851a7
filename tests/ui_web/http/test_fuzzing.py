"""Seeded nonsense on every route: no failure, and no change without a 200."""

import json
import random
import socket
from contextlib import suppress
from urllib.parse import quote

import pytest

from tests.support.service import TWO_PEOPLE

SCRAPS = [
    *("", " ", "roll", "roll 6", "move", "move -1", "back 0", "guess", "guess e", "guess ß", "at"),
    *("events", "..", "/", "%", "{0}", "{x!r}", "%s", "\0", "\r\n", "\ud800", "²", "٣", "İ", "😀"),
    *("-1", "0", "1e9", "9" * 30, "9" * 2000, "'; DROP TABLE events; --", "<b>"),
]
VALUES = [None, True, -1, 2**70, 1.5, float("inf"), "1", [], {}, [[[]]]]
REFUSALS = {400, 403, 404, 405, 409, 413, 422, 429, 431}


def text(chance):
    return chance.choice(["", " "]).join(chance.choices(SCRAPS, k=chance.choice([1, 1, 2, 3])))


def mutated(chance, data):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.randrange(4)] = chance.randbytes(chance.randrange(4))
    return bytes(data)


def some_request(chance, tokens, table):
    def piece():
        return quote(text(chance), safe="/", errors="surrogatepass")

    token = chance.choice(tokens) if chance.random() < 0.9 else piece()
    if chance.random() < 0.3:
        paths = ["/t/{}", "/api/{}/at/{}", "/api/{}/at/0?lang={}", "/api/{}/x{}", "/page/{1}"]
        method = chance.choice(["GET", "GET", "GET", "POST", "PUT", "OPTIONS"])
        return method, chance.choice(paths).format(token, piece()), None
    legal = table["choices"] and chance.random() < 0.1
    command = chance.choice(table["choices"]) if legal else text(chance)
    move = {"version": table["version"], "command": command}
    if chance.random() < 0.2:
        move[chance.choice(list(move))] = chance.choice(VALUES)
    body = json.dumps(move).encode()
    return "POST", f"/api/{token}", mutated(chance, body) if chance.random() < 0.2 else body


@pytest.mark.parametrize(("game", "options"), [("madn", TWO_PEOPLE), ("hangman", {"list": "de"})])
@pytest.mark.parametrize("requests", [150, pytest.param(1000, marks=pytest.mark.slow)])
def test_any_request_is_answered_or_refused(host, game, options, requests):
    match, links = host.share(game, options)
    chance, statuses = random.Random(game), set()
    table = host.get(next(iter(links.seats.values()))).json
    tokens = [links.watch, *links.seats.values(), *links.seats.values()]
    for _ in range(requests):
        method, path, body = some_request(chance, tokens, table)
        answer = host.request(method, path, body)
        statuses.add(answer.status)
        assert answer.status in {200, *REFUSALS}, (method, path, body)
        assert answer.headers["cache-control"] == "no-store"
        if answer.status == 200 and method == "POST":
            table = answer.json
        elif answer.status != 200 and not path.startswith("/t/"):
            assert answer.json["error"]
            assert 0 < len(answer.json["message"]) < 500
        assert host.store.versions([match.id]) == {match.id: table["version"]}
    assert {200, 400, 403, 404, 409, 422} <= statuses
    assert table["version"] > 1
    assert host.store.verify() == []


def test_mangled_http_leaves_the_service_running(host):
    _match, links = host.share()
    chance, path = random.Random(1), f"/api/{links.watch}".encode()
    originals = [
        b"GET %s/at/0?lang=de HTTP/1.1\r\nHost: x\r\nAccept-Language: de;q=0.5\r\n\r\n" % path,
        b"POST %s HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n{}"
        % path,
        b"POST %s HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n"
        % path,
        b"GET %s/events HTTP/1.1\r\nHost: x\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n"
        % path,
    ]
    for _ in range(300):
        connection = host.socket(mutated(chance, chance.choice(originals)))
        with connection, suppress(OSError):
            connection.shutdown(socket.SHUT_WR)
            assert not connection.recv(12).startswith(b"HTTP/1.1 5")
    assert host.post(links.seats["yellow"], 1, "roll").status == 200
