"""Each route's answer, and the order in which a move is checked."""

import json
import re

import pytest

from tests.support.service import play

TOO_LARGE = b" " * 4097


def test_the_table_has_the_view_and_only_the_seat_in_turn_has_choices(host):
    match, links = host.share()
    for token, seat, choices in [
        (links.seats["yellow"], "yellow", ["roll"]),
        (links.seats["red"], "red", []),
        (links.watch, None, []),
    ]:
        table = host.get(token).json
        assert (table["version"], table["seat"], table["choices"]) == (1, seat, choices)
        assert table["view"] == match.game.view(match.state)


def test_only_the_very_token_opens_anything(host):
    token = host.share()[1].watch
    for near in (token[:-1], f"{token}A", f"{token}%20", token.swapcase()):
        assert host.get(near).refusal == (404, "unknown_link")


def test_a_link_to_a_solo_game_opens_nothing(host):
    links = host.invitations.invite(host.store.new("centipede", {}).id, [])
    assert host.get(links.watch).refusal == (404, "unknown_link")


def test_a_link_that_is_revoked_while_its_move_is_on_the_way_plays_nothing(host):
    match, links = host.share()
    move = json.dumps({"version": 1, "command": "roll"}).encode()
    head = f"POST /api/{links.seats['yellow']} HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\n"
    connection = host.socket(f"{head}Content-Length: {len(move)}\r\n\r\n".encode())
    assert connection.recv(99).startswith(b"HTTP/1.1 100")
    host.invitations.revoke(match.id)
    connection.sendall(move)
    assert connection.recv(99).startswith(b"HTTP/1.1 404")
    assert match.unseen() == []


def test_a_move_is_stored_before_it_is_answered(host):
    match, links = host.share()
    answer = host.post(links.seats["yellow"], 1, "roll")
    stored = host.store.load(match.id)
    assert (answer.status, stored.length) == (200, 1)
    assert answer.json["version"] == stored.timeline.version
    assert answer.json["view"] == stored.game.view(stored.state)
    assert answer.json == host.get(links.seats["yellow"]).json


def test_refusals_come_in_their_order_and_change_nothing(host):
    match, links = host.share()
    yellow, red = links.seats["yellow"], links.seats["red"]
    before = host.get(red).json
    answers = [
        host.request("POST", "/api/wrong", TOO_LARGE),
        host.request("POST", f"/api/{red}", TOO_LARGE),
        host.post(red, 7, None),
        host.post(red, 7, "fly"),
        host.post(links.watch, 7, "fly"),
        host.post(red, 1, "fly"),
        host.post(links.watch, 1, "roll"),
        host.post(yellow, 1, "move 3"),
    ]
    assert [answer.refusal for answer in answers] == [
        (404, "unknown_link"),
        (413, "body_too_large"),
        (400, "malformed"),
        (409, "out_of_date"),
        (409, "out_of_date"),
        (403, "not_your_turn"),
        (403, "only_watching"),
        (422, "roll_first"),
    ]
    for answer in answers:
        assert answer.json["message"]
        assert ("table" in answer.json) == (answer.status == 409)
    assert answers[3].json["table"] == before == host.get(red).json
    assert host.store.load(match.id).timeline.version == 1


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_have_4096_bytes_and_no_more(host, chunked):
    _match, links = host.share()
    move = json.dumps({"version": 1, "command": "roll"}).encode()
    for size, status in [(4097, 413), (4096, 200)]:
        body = iter([move, b" " * (size - len(move))]) if chunked else move.ljust(size)
        assert host.request("POST", f"/api/{links.seats['yellow']}", body).status == status


def test_only_an_integer_version_and_a_text_command_are_a_move(host):
    _match, links = host.share()
    bodies = [b"", b"\xff", b"[]", b"null", b"[" * 4000, b'{"version": 1}', b'{"command": "roll"}']
    bodies += [b'{"version": %s, "command": "roll"}' % v for v in (b"true", b"1.0", b'"1"', b"NaN")]
    bodies += [b'{"version": 1, "command": %s}' % c for c in (b"1", b'["roll"]', b"null")]
    for body in bodies:
        assert host.request("POST", f"/api/{links.seats['yellow']}", body).status == 400, body


def test_nobody_moves_for_a_computer_or_after_the_end(host):
    match, links = host.share()
    yellow = links.seats["yellow"]
    match.hand_over("yellow", "random")
    assert host.get(yellow).json["choices"] == []
    assert host.post(yellow, 2, "roll").refusal == (403, "computer_seat")
    match.hand_over("yellow", "human")
    assert host.get(yellow).json["choices"] == ["roll"]
    match.end()
    assert host.post(yellow, 4, "roll").refusal == (403, "match_over")


def test_an_earlier_position_has_its_view_and_no_choices(host):
    match, links = host.share()
    play(match, 6)
    for token in links.seats.values():
        for position in range(7):
            table = host.get(token, f"/at/{position}").json
            assert table["view"] == match.game.view(match.state_at(position))
            assert (table["choices"], table["version"]) == ([], match.timeline.version)
    for wrong in ("7", "-1", "1.5", "x", "9" * 5000):
        assert host.get(links.watch, f"/at/{wrong}").refusal == (404, "unknown_position")


@pytest.mark.parametrize(
    ("query", "header", "german"),
    [
        ("", "", False),
        ("", "de-AT,de;q=0.9,en;q=0.8", True),
        ("", "fr, en;q=0.3, DE;q=0.5", True),
        ("", "en-GB,de;q=0.9", False),
        ("", "de;q=0", False),
        ("", "de;q=x,;;,", False),
        ("?lang=de", "en", True),
        ("?lang=en", "de", False),
        ("?lang=fr", "de", True),
    ],
)
def test_each_guest_is_refused_in_their_own_language(host, query, header, german):
    message = host.get("wrong", query, **{"Accept-Language": header}).json["message"]
    assert message.startswith("Dieser Link" if german else "This link")


def test_every_response_carries_the_protective_headers(host):
    _match, links = host.share()
    paths = [f"/t/{links.watch}", f"/api/{links.watch}", f"/api/{links.watch}/at/0", "/t/x", "/"]
    responses = [host.request(way, path).headers for path in paths for way in ("GET", "PUT")]
    responses.append(host.request("HEAD", f"/api/{links.watch}/events").headers)
    for headers in [*responses, host.stream(links.watch).response.headers]:
        assert headers["cache-control"] == "no-store"
        assert headers["referrer-policy"] == "no-referrer"
        assert "default-src 'none'" in headers["content-security-policy"]
        assert "frame-ancestors 'none'" in headers["content-security-policy"]
        assert "unsafe" not in headers["content-security-policy"]


def test_other_paths_and_methods_are_refused_as_json(host):
    _match, links = host.share()
    for path in ("/api", f"/api/{links.watch}/", "/page/../limits.py", "/page/%2e%2e/limits.py"):
        assert host.request("GET", path).refusal == (404, "unknown_route")
    answer = host.request("DELETE", f"/api/{links.watch}")
    assert answer.refusal == (405, "wrong_method")
    assert "POST" in answer.headers["allow"]


def test_the_pages_words_and_fields_come_in_each_guests_language(host):
    match, links = host.share()
    play(match, 2)
    english, german = (host.request("GET", f"/kit?lang={lang}").json for lang in ("en", "de"))
    assert english["words"].keys() == german["words"].keys()
    assert english["words"] != german["words"]
    english, german = (host.stream(links.watch, f"?lang={lang}").table() for lang in ("en", "de"))
    assert english["view"] == german["view"]
    assert english["page"]["lines"] != german["page"]["lines"]


def test_a_link_opens_the_page_with_all_that_it_names_and_a_wrong_one_says_so(host):
    _match, links = host.share()
    page, gone = (host.request("GET", f"/t/{token}") for token in (links.watch, "wrong"))
    assert (page.status, gone.status) == (200, 404)
    assert (
        page.headers["content-type"] == gone.headers["content-type"] == "text/html; charset=utf-8"
    )
    assert b"leads to no match" in gone.body
    assert host.request("GET", "/").body == gone.body
    named = re.findall(r'(?:src|href)="\.\.(/[^"]+)"', (page.body + gone.body).decode())
    types = {host.request("GET", path).headers["content-type"].partition(";")[0] for path in named}
    assert types == {"text/css", "text/javascript", "image/svg+xml"}
