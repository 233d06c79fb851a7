"""No response, log or file gives away a seed, an unguessed word or another's token."""

import json
import logging

import pytest

from core.support.errors import Damaged, StorageError
from eventstore.store import EventStore
from eventstore.userdata.folder import INVITATIONS_FILE, LOG_FILE
from tests.support.service import hosting, play

SEED = 918273645546372
WORD = "Quizmaster"


def everything_seen_with(host, token):
    """Return the text of every kind of answer that a token can get."""
    table = host.get(token).json
    answers = [host.get(token, f"/at/{position}") for position in range(table["length"] + 2)]
    answers += [host.request("GET", path) for path in (f"/t/{token}", "/kit", "/")]
    answers += [host.post(token, 0, "roll"), host.post(token, None, None)]
    commands = ("", "fly", "guess", "guess 1", "guess xy", "guess e", "hint", "move 99")
    answers += [host.post(token, table["version"], command) for command in commands]
    page = host.stream(token, "?ping=1")
    return ascii([table, answers, page.event(), page.event()])


def test_a_token_shows_no_seed_no_other_token_and_no_other_match(host):
    match, links = host.share(seed=SEED)
    other, others = host.share(options={"players": ["yellow:human:Stranger", "red:random"]})
    play(match, 8)
    new = host.invitations.lead_on(match.id, match.fork(0).id)
    tokens = {each.token(seat) for each in (links, others, new) for seat in (None, "yellow", "red")}
    for seat in (None, "yellow", "red"):
        seen = everything_seen_with(host, links.token(seat))
        assert {token for token in tokens if token in seen} == {new.token(seat)}
        for secret in (str(SEED), other.id, "Stranger", str(host.folder)):
            assert secret not in seen


def test_the_word_is_told_only_once_the_match_is_over(host):
    match, links = host.share("hangman", {"word": WORD}, SEED)
    match.do_all(["guess e", "guess x"])
    for token in (links.watch, links.seats["guesser"]):
        seen = everything_seen_with(host, token).lower()
        assert WORD.lower() not in seen
        assert str(SEED) not in seen
    match.end()
    assert host.get(links.watch).json["view"]["word"] == WORD
    assert WORD.lower() not in host.get(links.watch, "/at/1").body.decode().lower()


def test_nothing_tells_two_words_apart_that_show_the_same(host):
    seen = []
    for word in ("Quizmaster", "Programmer"):
        match, links = host.share("hangman", {"word": word})
        match.do_all(["guess e", "guess x"])
        seen.append(everything_seen_with(host, links.seats["guesser"]))
    assert seen[0] == seen[1]


def test_tokens_stay_out_of_logs_events_backups_and_match_files(host, caplog, capfd, tmp_path):
    match, links = host.share()
    with caplog.at_level(logging.DEBUG):
        everything_seen_with(host, links.seats["red"])
        host.post(links.seats["yellow"], 1, "roll")
        host.socket(f"GET /api/{links.watch} NONSENSE\r\n\r\n".encode()).recv(1)
        # A failure makes the service write its own log.
        kept = (host.folder / INVITATIONS_FILE).read_bytes()
        (host.folder / INVITATIONS_FILE).write_bytes(kept[:-5])
        assert host.get(links.watch).refusal == (503, "damaged")
    host.store.back_up(tmp_path / "copy.db")
    host.store.export_match(match.id, tmp_path / "match.spiel")
    files = [path for path in tmp_path.iterdir() if path.name != INVITATIONS_FILE]
    assert {"spielkiste.db", "spielkiste.log"} < {path.name for path in files}
    written = ascii([caplog.text, capfd.readouterr(), *(path.read_bytes() for path in files)])
    assert not any(token in written for token in (links.watch, *links.seats.values()))


@pytest.mark.parametrize(
    ("failure", "refusal"),
    [
        (Damaged, (503, "damaged")),
        (StorageError, (503, "storage_failed")),
        (KeyError, (500, "unexpected")),
    ],
)
def test_the_cause_of_a_failure_is_for_the_host_alone(tmp_path, monkeypatch, failure, refusal):
    def fail(*_arguments):
        raise failure(WORD)

    with hosting(tmp_path) as host:
        _match, links = host.share()
        monkeypatch.setattr(EventStore, "load", fail)
        answer = host.get(links.watch)
    assert answer.refusal == refusal
    assert WORD not in ascii(answer)
    assert WORD in (tmp_path / LOG_FILE).read_text("utf-8")


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", '"}\\n\\ndata: x'])
def test_a_name_stays_text(host, name):
    _match, links = host.share("hangman", {"word": WORD, "name": name})
    answer = host.get(links.watch)
    assert answer.headers["content-type"] == "application/json"
    assert answer.headers["x-content-type-options"] == "nosniff"
    assert json.dumps(name)[1:-1] in answer.body.decode()
    assert host.stream(links.watch).table() == answer.json
    assert name.encode() not in host.request("GET", f"/t/{links.watch}").body
