"""The guests' links: lasting, secret, and safe between programs."""

import base64
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from core.support.errors import Damaged, Refused
from eventstore.store import EventStore
from eventstore.userdata.folder import INVITATIONS_FILE
from eventstore.userdata.invitations import Guest, Invitations


@pytest.fixture
def invitations(tmp_path):
    return Invitations(tmp_path)


def test_links_are_the_same_each_time_and_a_new_seat_adds_one(invitations, tmp_path):
    first = invitations.invite("a", ["red"])
    assert Invitations(tmp_path).invite("a", ["red"]) == first
    more = invitations.invite("a", ["green"])
    assert Invitations(tmp_path).links("a") == more
    assert invitations.guests() == {
        first.watch: Guest("a", None),
        first.seats["red"]: Guest("a", "red"),
        more.seats["green"]: Guest("a", "green"),
    }


def test_a_token_is_long_and_stays_out_of_a_repr(invitations):
    links = invitations.invite("a", ["red"])
    for token in (links.watch, links.seats["red"]):
        assert len(base64.urlsafe_b64decode(token)) * 8 >= 128
        assert token not in repr(links)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_only_the_owner_can_read_the_file(invitations, tmp_path):
    invitations.invite("a", [])
    assert stat.S_IMODE((tmp_path / INVITATIONS_FILE).stat().st_mode) == 0o600


def test_revoking_is_seen_elsewhere_and_inviting_again_gives_new_links(invitations, tmp_path):
    old, other = invitations.invite("a", ["red"]), invitations.invite("b", [])
    assert old.watch in invitations.guests()
    Invitations(tmp_path).revoke("a")
    assert list(invitations.guests()) == [other.watch]
    new = invitations.invite("a", ["red"])
    assert not {new.watch, new.seats["red"]} & {old.watch, old.seats["red"]}


def test_a_match_that_is_not_shared_leaves_no_file(invitations, tmp_path):
    invitations.revoke("a")
    assert invitations.lead_on("a", "b") is None
    assert invitations.links("b") is None
    assert list(tmp_path.iterdir()) == []


def test_every_link_of_a_chain_leads_straight_to_the_newest_and_ends_with_it(invitations):
    first = invitations.invite("a", ["red", "green"])
    second = invitations.lead_on("a", "b")
    newest = invitations.lead_on("b", "c")
    guests = invitations.guests()
    for links in (first, second):
        assert guests[links.watch].next == newest.watch
        assert {seat: guests[token].next for seat, token in links.seats.items()} == newest.seats
    assert guests[newest.watch].next is None
    invitations.revoke("c")
    assert invitations.guests() == {}


def test_leading_back_makes_no_circle(invitations):
    first = invitations.invite("a", [])
    second = invitations.lead_on("a", "b")
    invitations.lead_on("b", "a")
    assert invitations.guests() == {
        first.watch: Guest("a", None),
        second.watch: Guest("b", None, first.watch),
    }


def test_writers_at_the_same_time_lose_nothing(tmp_path):
    with ThreadPoolExecutor(3) as pool:
        given = list(pool.map(lambda key: Invitations(tmp_path).invite(key, []), "abcabc"))
    assert given[:3] == given[3:] == [Invitations(tmp_path).links(key) for key in "abc"]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff",
        b"[]",
        b'{"matches": []}',
        b'{"matches": {"a": {"watch": "", "seats": {}}}, "base_url": null}',
        b'{"matches": {"a": {"watch": 1, "seats": 2}}, "base_url": null}',
        b'{"matches": {}, "base_url": 3}',
        pytest.param(b"[" * 100_000, id="deep"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(invitations, tmp_path, content):
    (tmp_path / INVITATIONS_FILE).write_bytes(content)
    for call in (invitations.guests, lambda: invitations.invite("a", [])):
        with pytest.raises(Damaged, match=r"invitations\.json is damaged"):
            call()
    assert (tmp_path / INVITATIONS_FILE).read_bytes() == content


def test_deleting_a_match_ends_its_links_and_an_export_spares_them(invitations, tmp_path):
    with closing(EventStore(tmp_path)) as store:
        match = store.new("madn", {})
        invitations.invite(match.id, ["yellow"])
        with pytest.raises(Refused, match="own files"):
            store.export_match(match.id, tmp_path / INVITATIONS_FILE)
        store.delete(match.id[:8])
    assert invitations.guests() == {}
