"""What an open event stream is told, and when the computers play."""

import json

import pytest

from tests.support.service import play, until

COMPUTER_FIRST = {"players": ["yellow:human:Anna", "red:random"], "first": "red"}


def test_a_stream_begins_with_the_present_and_then_has_every_change(host):
    match, links = host.share()
    host.get(links.watch)
    play(match, 5)
    streams = [host.stream(token) for token in (links.watch, *links.seats.values())]
    assert streams[0].response.headers["content-type"] == "text/event-stream"
    assert [stream.table() for stream in streams] == [
        host.get(token).json for token in (links.watch, *links.seats.values())
    ]
    versions = play(match, 12)
    seat = match.game.view(match.state)["turn"]
    command = match.game.rules.choices(match.state)[0]
    versions.append(host.post(links.seats[seat], versions[-1], command).json["version"])
    for stream in streams:
        assert [stream.table()["version"] for _ in versions] == versions
        assert stream.stays_quiet(1)


def test_the_page_hears_who_is_there_and_other_readers_only_tables(host):
    _match, links = host.share()
    plain, page = host.stream(links.watch), host.stream(links.seats["red"], "?ping=1")
    assert plain.table()["version"] == page.table()["version"] == 1
    ping = page.event()
    assert ping["event"] == "ping"
    assert json.loads(ping["data"]) == {"connected": ["red"], "watchers": 1, "absent": True}
    assert plain.stays_quiet()


@pytest.mark.parametrize("player", ["a guest", "the window", "a computer"])
def test_nobody_is_absent_while_the_turn_can_be_played(host_with, player):
    host = host_with(pace=600)
    match, links = host.share()
    if player == "a guest":
        host.stream(links.seats["yellow"])
    elif player == "the window":
        host.service.attend(match.id, True)
    else:
        match.hand_over("yellow", "random")
    page = host.stream(links.watch, "?ping=1")
    page.table()
    assert json.loads(page.event()["data"])["absent"] is False


def test_revoking_closes_streams_before_they_see_another_move(host_with):
    host = host_with(poll=60)
    match, links = host.share()
    plain, page = host.stream(links.watch), host.stream(links.seats["red"], "?ping=1")
    assert plain.table()["version"] == page.table()["version"] == 1
    host.invitations.revoke(match.id)
    assert host.get(links.watch).status == 404
    new = host.invitations.invite(match.id, ["yellow"])
    assert host.post(new.seats["yellow"], 1, "roll").status == 200
    assert plain.table() is None
    assert page.last_event() == "gone"


def test_revoking_alone_closes_streams(host):
    match, links = host.share()
    stream = host.stream(links.watch)
    stream.table()
    host.invitations.revoke(match.id)
    assert stream.table() is None
    assert host.stream(links.watch).response.status == 404


def test_a_rematch_leads_each_guest_to_the_same_seat(host):
    match, links = host.share()
    streams = {seat: host.stream(links.token(seat)) for seat in (None, "yellow", "red")}
    assert [stream.table()["next"] for stream in streams.values()] == [None] * 3
    new = host.invitations.lead_on(match.id, match.fork(0).id)
    for seat, stream in streams.items():
        assert stream.table()["next"] == host.get(links.token(seat)).json["next"] == new.token(seat)
        assert host.get(new.token(seat)).json["seat"] == seat


def test_computers_play_only_while_a_stream_is_open_and_never_for_a_person(host):
    match, links = host.share(options=COMPUTER_FIRST)
    assert host.get(links.watch).json["version"] == 1
    _other, elsewhere = host.share()
    clock = host.stream(elsewhere.watch)
    clock.table()
    assert clock.stays_quiet()
    assert host.get(links.watch).json["version"] == 1

    stream = host.stream(links.watch)
    while (table := stream.table())["view"]["turn"] == "red":
        pass
    rolled = host.post(links.seats["yellow"], table["version"], "roll").json
    assert len(rolled["choices"]) == 1
    assert rolled["view"]["phase"] == "move"
    stream.table_of(rolled["version"])
    assert stream.stays_quiet()
    assert host.store.load(match.id).timeline.version == rolled["version"]


def test_computers_stop_when_the_last_guest_leaves(host):
    match, links = host.share(options={"players": ["yellow:random", "red:random"]})
    _other, elsewhere = host.share()
    stream = host.stream(links.watch)
    while stream.table()["version"] < 4:
        pass
    stream.close()
    until(lambda: not host.service.connected(match.id))
    version, clock = host.get(links.watch).json["version"], host.stream(elsewhere.watch)
    clock.table()
    assert clock.stays_quiet()
    assert host.get(links.watch).json["version"] == version


def test_the_computers_of_an_attended_match_are_left_to_the_window(host):
    match, links = host.share(options=COMPUTER_FIRST)
    host.service.attend(match.id, True)
    stream = host.stream(links.watch)
    assert stream.table()["version"] == 1
    assert stream.stays_quiet()
    host.service.attend(match.id, False)
    assert stream.table()["version"] > 1
