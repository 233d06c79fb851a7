"""The service as the window sees it."""

import errno
import socket

import pytest

from tests.support.service import LOOPBACK, play, until
from ui_web.background import BackgroundService
from ui_web.http.listener import CannotListenError, PortTakenError


def test_the_host_hears_of_guests_and_their_moves(host):
    match, links = host.share()
    streams = [host.stream(token) for token in (links.watch, links.watch, links.seats["red"])]
    assert host.service.connected(match.id) == {None: 2, "red": 1}
    until(lambda: host.changes == [match.id] * 3)
    host.post(links.seats["yellow"], 1, "roll")
    until(lambda: host.changes == [match.id] * 4)
    streams[2].close()
    until(lambda: host.changes == [match.id] * 5)
    assert host.service.connected(match.id) == {None: 2}


def test_the_hosts_own_change_does_not_wait_for_the_poll(host_with):
    host = host_with(poll=600)
    match, links = host.share()
    stream = host.stream(links.watch)
    stream.table()
    (version,) = play(match)
    host.service.changed(match.id)
    assert stream.table()["version"] == version


def test_stopping_ends_the_streams_and_frees_the_port_for_the_same_links(host):
    match, links = host.share()
    stream = host.stream(links.watch)
    stream.table()
    host.socket(b"GET /api/")
    host.service.stop()
    assert host.service.connected(match.id) == {}
    with pytest.raises(ConnectionRefusedError):
        host.get(links.watch)
    assert stream.table() is None
    assert host.service.start(LOOPBACK, host.port) == host.port
    assert host.get(links.watch).status == 200


def test_a_page_learns_that_sharing_has_ended_even_as_the_service_stops(host_with):
    host = host_with(poll=600)
    match, links = host.share()
    page = host.stream(links.watch, "?ping=1")
    page.table()
    host.invitations.revoke(match.id)
    host.service.stop()
    assert page.last_event() == "gone"


def test_a_taken_port_is_named(host):
    with pytest.raises(PortTakenError, match=f"Port {host.port} is taken"):
        BackgroundService(host.store, host.folder).start(LOOPBACK, host.port)


def test_another_port_may_stand_in_for_a_taken_one(host):
    _match, links = host.share()
    with socket.create_server((LOOPBACK, 0)) as other_program:
        taken = other_program.getsockname()[1]
        host.port = host.service.start(LOOPBACK, taken, or_any_port=True)
    assert host.port != taken
    assert host.get(links.watch).status == 200


def test_no_other_port_is_tried_after_any_other_failure(host, monkeypatch):
    tried = []

    def out_of_files(address, **_options):
        tried.append(address)
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(socket, "create_server", out_of_files)
    with pytest.raises(CannotListenError, match="Nothing can listen"):
        host.service.start(LOOPBACK, host.port, or_any_port=True)
    assert tried == [(LOOPBACK, host.port)]


def test_an_unknown_address_is_named(host, monkeypatch):
    def unknown(*_arguments, **_options):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    with pytest.raises(CannotListenError, match="'kitchen' is not an address of this computer"):
        BackgroundService(host.store, host.folder).start("kitchen", 0)
