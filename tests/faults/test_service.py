"""The service meets a full disk, a kill, and a phone that vanishes."""

import ctypes
import random
import resource
import socket
import struct
import threading
from contextlib import closing, suppress
from http.client import HTTPException

from eventstore.store import EventStore
from eventstore.userdata.folder import LOG_FILE
from eventstore.userdata.invitations import Invitations
from tests.support.service import TWO_PEOPLE, client_of, hosting, serving, until

SO_ATTACH_FILTER = 26
# A filter of one instruction, which returns 0: keep nothing of any packet.
DROP_ALL = struct.pack("HBBI", 0x06, 0, 0, 0)


def shared(folder, options=TWO_PEOPLE):
    with closing(EventStore(folder)) as store:
        match_id = store.new("madn", options, 1).id
    return match_id, Invitations(folder).invite(match_id, ["yellow", "red"])


def test_on_a_full_disk_nothing_moves_and_afterwards_everything_does(tmp_path):
    _id, links = shared(tmp_path)
    _id, computers = shared(tmp_path, {"players": ["yellow:random", "red:random"]})
    with serving(tmp_path) as (process, url), client_of(url) as client:
        stream = client.stream(links.watch)
        before = stream.table()
        # No file of that program can grow beyond this, so its log fits and its journal does not.
        room = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1000, room[1]))
        bots = client.stream(computers.watch)
        until((tmp_path / LOG_FILE).exists)
        refusal = client.post(links.seats["yellow"], 1, "roll")
        assert refusal.refusal == (503, "storage_failed")
        assert str(tmp_path) not in refusal.json["message"]
        assert client.get(links.watch).json == before
        assert client.get(computers.watch).json["version"] == 1

        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, room)
        moved = client.post(links.seats["yellow"], 1, "roll").json
        assert stream.table()["view"] == moved["view"]
        assert [bots.table()["length"] for _ in range(2)] == [0, 1]
    with closing(EventStore(tmp_path)) as store:
        assert store.verify() == []


def test_a_killed_server_has_lost_nothing_that_anyone_saw(tmp_path):
    match_id, links = shared(tmp_path)
    chance, seen = random.Random(1), {}
    for _life in range(2):
        with serving(tmp_path) as (process, url), client_of(url) as client:
            stream = client.stream(links.watch)
            table = stream.table()
            assert table["length"] >= max(seen, default=0)
            kill_at = table["length"] + 5
            with suppress(OSError, HTTPException, ValueError):
                while table is not None:
                    seen[table["length"]] = table["view"]
                    if table["length"] == kill_at:
                        threading.Timer(chance.uniform(0, 0.02), process.kill).start()
                    token = links.seats[table["view"]["turn"]]
                    choice = client.get(token).json["choices"][0]
                    answer = client.post(token, table["version"], choice).json
                    seen[answer["length"]] = answer["view"]
                    table = stream.table()
    with closing(EventStore(tmp_path)) as store:
        match = store.load(match_id)
        assert store.verify() == []
    assert len(seen) > 10
    assert seen == {at: match.game.view(match.state_at(at)) for at in seen}


def test_a_phone_that_has_vanished_no_longer_counts_as_connected(tmp_path):
    with hosting(tmp_path, patience=1) as host:
        match, links = host.share()
        phone = host.socket(f"GET /api/{links.watch}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        assert phone.recv(12) == b"HTTP/1.1 200"
        assert host.service.connected(match.id) == {None: 1}
        program = ctypes.create_string_buffer(DROP_ALL)
        deafness = struct.pack("HP", 1, ctypes.addressof(program))
        phone.setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, deafness)
        until(lambda: not host.service.connected(match.id))
