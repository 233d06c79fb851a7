"""Whatever gets in the way, each guest ends on the stored position, or is told why not."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from eventstore.journal.sql import SqlJournal
from eventstore.userdata.folder import INVITATIONS_FILE, LOG_FILE
from tests.support.service import LOOPBACK, Client, play, until
from tests.support.store import tamper
from ui_web.background import BackgroundService
from ui_web.tables.authority import Authority


def assert_shows_what_is_stored(host, match, table):
    stored = host.store.load(match.id)
    assert table["version"] == stored.timeline.version
    assert table["view"] == stored.game.view(stored.state)


def test_a_move_sent_many_times_to_two_services_is_played_once(host):
    match, links = host.share()
    beside = BackgroundService(host.store, host.folder)
    with closing(Client(beside.start(LOOPBACK, 0))) as second, ThreadPoolExecutor(6) as pool:
        try:
            streams = [client.stream(links.watch) for client in (host, second)]
            tabs = [host, second] * 3
            answers = list(pool.map(lambda tab: tab.post(links.seats["yellow"], 1, "roll"), tabs))
            assert sorted(answer.status for answer in answers) == [200] + [409] * 5
            tables = [answer.json.get("table", answer.json) for answer in answers]
            tables += [stream.table_of(tables[0]["version"]) for stream in streams]
        finally:
            beside.stop()
            beside.wait()
    assert host.store.load(match.id).length == 1
    for table in tables:
        assert_shows_what_is_stored(host, match, table)


def test_a_move_whose_answer_was_lost_is_not_played_again(host):
    match, links = host.share()
    token, move = links.seats["yellow"], json.dumps({"version": 1, "command": "roll"})
    head = f"POST /api/{token} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(move)}\r\n\r\n"
    with host.socket((head + move).encode()):
        until(lambda: host.store.load(match.id).length == 1)
    again = host.post(token, 1, "roll")
    assert again.status == 409
    assert_shows_what_is_stored(host, match, again.json["table"])


def test_a_guest_who_was_away_gets_the_present_first(host):
    match, links = host.share()
    host.stream(links.watch).close()
    play(match, 5)
    assert_shows_what_is_stored(host, match, host.stream(links.watch).table())


def test_a_move_counts_against_what_is_stored_and_not_what_was_last_seen(host):
    match, links = host.share()
    yellow = links.seats["yellow"]
    host.get(yellow)
    for command in ("roll", "fly"):
        match.rename(title=command)
        refusal = host.post(yellow, match.timeline.version - 1, command)
        assert_shows_what_is_stored(host, match, refusal.json["table"])
    match.rename(title="once more")
    assert host.post(yellow, match.timeline.version, "roll").status == 200


def test_an_undo_by_another_program_reaches_every_guest_with_a_higher_version(host):
    match, links = host.share()
    while not match.can_undo():
        play(match)
    play(match)
    stream = host.stream(links.watch)
    before = stream.table()
    match.undo()
    after = stream.table()
    assert after["version"] > before["version"]
    assert after["length"] < before["length"]
    assert_shows_what_is_stored(host, match, after)
    token = links.seats[after["view"]["turn"]]
    choice = host.get(token).json["choices"][0]
    assert host.post(token, before["version"], choice).status == 409
    assert host.post(token, after["version"], choice).status == 200


def test_a_computer_that_another_program_has_beaten_to_it_plays_on(host, monkeypatch):
    match, links = host.share(options={"players": ["yellow:random", "red:random"]})
    append, beaten = SqlJournal.append, []

    def append_second(journal, *arguments):
        if not beaten:
            beaten.append(True)
            match.do(match.suggest("random"))
        append(journal, *arguments)

    monkeypatch.setattr(SqlJournal, "append", append_second)
    stream = host.stream(links.watch)
    assert [stream.table()["length"] for _ in range(4)] == [0, 1, 2, 3]


def test_a_computers_command_that_is_overdue_is_not_played(host):
    match, _links = host.share(options={"players": ["yellow:random", "red:random"]})
    play(match)
    Authority(host.store, lambda _table: None).play_computer(match.id, version=1)
    assert match.unseen() == []


def test_a_deleted_match_ends_its_streams_even_if_its_links_remain(host):
    match, links = host.share()
    page = host.stream(links.watch, "?ping=1")
    page.table()
    # As release 1.0.0 deletes it.
    host.store._invitations = None
    host.store.delete(match.id)
    assert host.invitations.links(match.id) == links
    assert page.last_event() == "gone"
    assert host.get(links.watch).refusal == (404, "unknown_link")
    assert host.request("POST", f"/api/{links.watch}", "nonsense").status == 404
    assert host.post(links.seats["yellow"], 1, "roll").status == 404


def test_a_damaged_match_is_refused_and_the_others_go_on(host):
    match, links = host.share()
    _sound, others = host.share()
    play(match, 3)
    tamper(host.folder, match, "UPDATE events SET checksum = 0 WHERE number = 2")
    for _ in range(3):
        assert host.get(links.watch).refusal == (503, "damaged")
    assert host.stream(links.watch).response.status == 503
    assert host.post(others.seats["yellow"], 1, "roll").status == 200
    assert (host.folder / LOG_FILE).read_text("utf-8").count("is damaged at event 2") == 1


def test_damaged_news_end_a_stream_but_not_its_link(host_with):
    host = host_with(poll=600)
    match, links = host.share()
    stream = host.stream(links.watch, "?ping=1")
    stream.table()
    play(match)
    tamper(host.folder, match, "UPDATE events SET checksum = 0 WHERE number = 1")
    host.service.changed(match.id)
    assert stream.last_event() in (None, "ping")


def test_without_readable_links_nobody_gets_in_until_they_are_back(host):
    _match, links = host.share()
    stream, path = host.stream(links.watch), host.folder / INVITATIONS_FILE
    stream.table()
    kept = path.read_bytes()
    path.write_bytes(b"{")
    assert stream.table() is None
    assert host.get(links.watch).refusal == (503, "damaged")
    path.write_bytes(kept)
    assert host.stream(links.watch).table()["version"] == 1
