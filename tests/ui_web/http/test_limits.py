"""Past each limit the refusal comes at once, and the other guests play on."""

import socket
from contextlib import suppress
from dataclasses import replace

import pytest

from core.engine.events import Titled
from tests.support.service import LOOPBACK, play, until
from ui_web.http.wrong_tokens import WrongTokens
from ui_web.limits import DEFAULT_LIMITS


def all_that_comes(connection):
    """Read until the service hangs up."""
    received = b""
    with suppress(ConnectionResetError):
        while part := connection.recv(65536):
            received += part
    return received


def test_many_wrong_tokens_get_429_which_never_blocks_a_valid_one(host_with):
    host = host_with(forgiveness=600)
    _match, links = host.share()
    answers = [host.get(f"wrong{number}") for number in range(32)]
    assert [answer.status for answer in answers] == [404] * 30 + [429] * 2
    assert answers[-1].headers["retry-after"]
    assert host.post("wrong", 1, "roll").status == host.stream("wrong").response.status == 429
    assert host.get("wrong", **{"X-Forwarded-For": "127.0.0.2"}).status == 429
    assert host.request("GET", "/t/wrong").status == 429
    assert host.stream(links.watch).table()["version"] == 1
    assert host.post(links.seats["red"], 1, "roll").refusal == (403, "not_your_turn")
    assert host.post(links.seats["yellow"], 1, "roll").status == 200


def test_wrong_tokens_count_by_address_and_are_forgiven_in_time():
    count = WrongTokens(replace(DEFAULT_LIMITS, wrong_tokens=2, forgiveness=10)).is_one_too_many
    assert [count("a", 0) for _ in range(4)] == [False, False, True, True]
    assert not count("b", 0)
    assert [count("a", 10) for _ in range(2)] == [False, True]
    assert [count("a", 1000) for _ in range(3)] == [False, False, True]


def test_of_very_many_addresses_the_quietest_is_forgotten():
    count = WrongTokens(replace(DEFAULT_LIMITS, wrong_tokens=1)).is_one_too_many
    for number in range(2000):
        count(str(number), 0)
    assert (count("1999", 0), count("0", 0)) == (True, False)


def test_a_link_has_only_so_many_streams(host_with):
    host = host_with(streams_per_link=2)
    match, links = host.share()
    streams = [host.stream(links.watch) for _ in range(3)]
    assert [stream.response.status for stream in streams] == [200, 200, 503]
    assert b"too_many_streams" in streams[2].response.read()
    assert host.stream(links.seats["red"]).response.status == 200
    streams[0].close()
    until(lambda: host.service.connected(match.id)[None] == 1)
    assert host.stream(links.watch).response.status == 200


def test_idle_connections_give_way_to_guests(host_with):
    host = host_with(connections=4, patience=600)
    _match, links = host.share()
    stream = host.stream(links.watch)
    idle = [host.socket(b"GET /api/") for _ in range(12)]
    version = host.post(links.seats["yellow"], 1, "roll").json["version"]
    assert stream.table_of(version)
    assert all_that_comes(idle[0]) == b""


def test_the_connection_with_the_oldest_request_gives_way_first(host_with):
    host = host_with(connections=2, patience=600)
    request = b"HEAD /kit HTTP/1.1\r\nHost: x\r\n\r\n"
    first, second = host.socket(), host.socket()
    for connection in (second, first):
        connection.sendall(request)
        assert connection.recv(65536).startswith(b"HTTP/1.1 200")
    assert host.request("GET", "/kit").status == 200
    first.sendall(request)
    assert first.recv(65536).startswith(b"HTTP/1.1 200")


def test_when_all_connections_are_in_use_a_newcomer_is_refused(host_with):
    host = host_with(connections=2)
    match, links = host.share()
    streams = [host.stream(links.watch) for _ in range(2)]
    refusal = all_that_comes(host.socket())
    assert refusal.startswith(b"HTTP/1.1 503")
    assert b"too_many_connections" in refusal
    assert b"cache-control: no-store" in refusal
    (version,) = play(match)
    assert all(stream.table_of(version) for stream in streams)


def test_a_slow_request_is_dropped_and_a_quiet_stream_is_not(host_with):
    host = host_with(patience=1)
    match, links = host.share()
    stream = host.stream(links.watch)
    head = f"POST /api/{links.seats['yellow']} HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n"
    move = '{"version": 1, "command": "roll"}'
    slow = [host.socket(part.encode()) for part in ("", head[:20], head + move)]
    assert [all_that_comes(connection) for connection in slow] == [b""] * 3
    match.end()
    assert stream.table_of(2)["view"]["over"]


def test_a_guest_who_reads_nothing_is_dropped_and_holds_nobody_up(host_with):
    host = host_with(patience=1)
    match, links = host.share()
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect((LOOPBACK, host.port))
        deaf.sendall(f"GET /api/{links.watch}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        until(lambda: host.service.connected(match.id))
        # In one write, and more tables than the buffers hold.
        batches = [(Titled(title="ä" * 200),)] * 250
        match.journal.append(1, batches, match.timeline.after(batches).summary())
        assert host.post(links.seats["yellow"], 251, "roll").status == 200
        until(lambda: not host.service.connected(match.id))


def test_a_huge_body_is_refused_before_it_is_sent(host):
    _match, links = host.share()
    head = f"POST /api/{links.watch} HTTP/1.1\r\nHost: x\r\nContent-Length: {10**12}\r\n\r\n"
    assert host.socket(head.encode()).recv(99).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(
    ("request_bytes", "status"),
    [
        (b"\x16\x03\x01 hello\r\n\r\n", b"400"),
        (b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: %s\r\n\r\n" % (b"9" * 5000), b"400"),
        (b"GET /%s HTTP/1.1\r\n\r\n" % (b"x" * 20000), b"431"),
    ],
    ids=["not HTTP", "endless length", "long address"],
)
def test_what_cannot_be_read_is_refused_like_everything_else(host, request_bytes, status):
    answer = all_that_comes(host.socket(request_bytes))
    assert answer.split()[1] == status
    assert b"referrer-policy: no-referrer" in answer
    assert b'{"error":' in answer
