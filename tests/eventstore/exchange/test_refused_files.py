"""A forged, cut or oversized match file is refused with its line and cause, and imports nothing."""

import json
from contextlib import closing

import pytest

from core.registry.games import GAMES
from core.support.errors import Refused
from eventstore.exchange import match_file
from eventstore.store import EventStore
from tests.support import collection
from tests.support.forging import add_event, opened, reseal

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    with closing(EventStore(None)) as box:
        for game in GAMES:
            box.export_match(collection.finished(box, game).id, folder / game)
    return {game: folder / game for game in GAMES}


@pytest.fixture(scope="module")
def empty():
    with closing(EventStore(None)) as box:
        yield box


@pytest.fixture
def file(tmp_path):
    return tmp_path / "forged.spiel"


@pytest.fixture
def refusal(empty, file):
    """Return a function that imports the file, or lines sealed into it, and gives the refusal."""

    def refusal(lines=None):
        if lines is not None:
            reseal(file, lines)
        with pytest.raises(Refused) as refused:
            empty.import_match(file)
        assert empty.count() == 0
        assert str(refused.value).startswith(str(file))
        return str(refused.value).removeprefix(f"{file}: ")

    return refusal


@every_game
def test_resealing_alone_changes_nothing(originals, file, game):
    reseal(file, opened(originals[game]))
    assert file.read_text() == originals[game].read_text()


@pytest.mark.parametrize(
    ("game", "kind", "field", "forge", "cause"),
    [
        ("madn", "madn.rolled", "value", lambda die: die % 6 + 1, "The die shows"),
        ("madn", "madn.rolled", "value", lambda _: 7, "no event of"),
        ("madn", "madn.moved", "target", lambda target: target + 1, "not legal"),
        ("madn", "madn.moved", "captured", lambda _: "green", "not legal"),
        ("madn", "madn.table-set", "players", lambda players: players[:1], ""),
        ("madn", "madn.table-set", "players", lambda players: players[:1] * 2, ""),
        ("madn", "madn.table-set", "given", lambda _: {"pieces": [[99]], "turn": "red"}, ""),
        ("madn", "madn.table-set", "rules", lambda _: 99, "newer"),
        ("madn", "madn.table-set", "rules", lambda _: 0, "rules"),
        ("hangman", "hangman.word-chosen", "word", lambda _: "R2D2", "cannot be played"),
        ("hangman", "hangman.word-chosen", "name", lambda _: "x" * 41, "at most 40"),
        ("hangman", "hangman.guessed", "letter", lambda _: "ab", "no event of"),
        ("centipede", "centipede.started", "name", lambda _: "", "empty"),
        ("centipede", "played", "inputs", lambda _: [[0, 4]], "does not replay"),
        ("centipede", "played", "inputs", lambda _: [[31, 1]], "not legal"),
        ("centipede", "played", "hash", lambda value: value ^ 1, "does not replay"),
        ("centipede", "played", "ticks", lambda ticks: ticks - 1, ""),
    ],
)
def test_a_forged_event(originals, refusal, game, kind, field, forge, cause):
    lines = opened(originals[game])
    index = next(n for n, line in enumerate(lines) if n and line["event"]["type"] == kind)
    event = lines[index]["event"]
    event[field] = forge(event[field])
    message = refusal(lines)
    assert message.startswith(f"Line {index + 1}: ")
    assert cause in message


@every_game
def test_a_forged_score(originals, refusal, game):
    lines = opened(originals[game])
    lines[0]["results"][0][1] += 1
    assert refusal(lines).startswith("Line 1: The score")


@every_game
@pytest.mark.parametrize(
    "event",
    [
        {"type": "undone", "position": 0},
        {"type": "undone", "position": 999},
        {"type": "seat-changed", "seat": "pink", "kind": "human"},
        {"type": "player-named", "name": " "},
        {"type": "titled", "title": "x" * 201},
        None,
    ],
)
def test_an_event_that_no_command_could_have_made(originals, refusal, game, event):
    lines = opened(originals[game])[:3]
    add_event(lines, event or lines[1]["event"])
    assert refusal(lines).startswith("Line 4: ")


@every_game
@pytest.mark.parametrize("event", [None, {"type": "ended"}, {"type": "undone", "position": 1}])
def test_an_event_after_the_end(originals, refusal, game, event):
    lines = opened(originals[game])
    add_event(lines, event or lines[2]["event"])
    assert refusal(lines) == f"Line {len(lines)}: This match is over."


@every_game
def test_a_match_without_its_beginning(originals, refusal, game):
    header, _start, first, *_rest = opened(originals[game])
    for lines in ([header], [header, {**first, "number": 0, "command": 0}]):
        assert refusal(lines) == "Line 2: The beginning of this match is missing."


def test_a_file_cut_anywhere(originals, refusal, file):
    whole = originals["hangman"].read_text().rstrip()
    line_ends = [at + 1 for at, character in enumerate(whole) if character == "\n"]
    for length in (*range(30, len(whole), 13), *line_ends, len(whole) - 1):
        file.write_text(whole[:length])
        message = refusal()
        assert message.startswith(f"Line {len(whole[:length].splitlines())}: ")
        assert "cut short" in message


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda _: [], "Line 1: The file is empty"),
        (lambda _: ["Dear Oma"], "Line 1: This is not a line"),
        (lambda lines: [*lines[:2], lines[2].replace("2", "3") + "x", *lines[3:]], "Line 3: This"),
        (lambda lines: [*lines[:2], *lines[3:]], "There should be"),
        (lambda lines: [lines[0], lines[2], lines[1], *lines[3:]], "digest does not match"),
        (lambda lines: lines * 2, "the file goes on"),
        (lambda lines: [lines[0], "x" * (2**20 + 1)], "Line 2: A line may be at most 1 MB"),
        (lambda lines: [lines[0], "[" * 33 + "]" * 33], "Line 2: JSON may be nested at most 32"),
        (lambda _: ["[" * 500_000], "Line 1: JSON may be nested at most 32"),
        (
            lambda _: [json.dumps({"format": match_file.FORMAT, "version": 2}), "x" * 2**21],
            "Line 1: The file has the newer format 2",
        ),
    ],
)
def test_an_edited_file(originals, refusal, file, edit, message):
    file.write_text("\n".join(edit(originals["hangman"].read_text().splitlines())))
    assert message in refusal()


def test_a_file_past_256_megabytes(refusal, file):
    with file.open("wb") as sparse:
        sparse.truncate(256 * 2**20 + 1)
    assert "limit of 256 MB" in refusal()


def test_a_run_past_the_longest_is_refused_before_it_is_replayed(originals, refusal, monkeypatch):
    monkeypatch.setattr(match_file, "LONGEST_RUN_HOURS", 1)
    lines = opened(originals["centipede"])[:2]
    for _ in range(2 * 3600 + 1):
        add_event(lines, {"type": "played", "ticks": 30, "inputs": [], "hash": 0})
    assert refusal(lines).startswith(f"Line {len(lines)}: A run cannot last longer than 1 hours")


def test_the_first_bad_line_ends_the_reading(originals, refusal, file):
    header = originals["hangman"].read_text().splitlines()[0]
    file.write_text("\n".join([header, "xy", "xy", "x" * 2**21]))
    assert refusal().startswith("Line 2: This line was changed")


def test_a_file_may_hold_events_up_to_the_limit(originals, refusal, file, monkeypatch):
    lines = opened(originals["hangman"])
    monkeypatch.setattr(match_file, "EVENT_LIMIT", limit := len(lines) - 1)
    assert len(match_file.read_match_file(originals["hangman"]).commits) == limit
    add_event(lines, {"type": "titled", "title": "One more"})
    assert refusal(lines) == f"Line {len(lines)}: A match file may hold at most {limit} events."


@pytest.mark.parametrize("kind", ["inputs", "second start"])
def test_lists_that_no_match_has_are_not_gathered_for_the_audit(originals, file, kind):
    lines = opened(originals["centipede"])[:2]
    crowded = {"type": "played", "ticks": 30, "inputs": [[0, 0]] * 32, "hash": 0}
    add_event(lines, crowded if kind == "inputs" else lines[1]["event"])
    reseal(file, lines)
    with pytest.raises(Refused, match=r"^Line 3: "):
        match_file.read_match_file(file)
