"""Whatever the parsers are given, only our own errors come out, and a refusal changes nothing."""

import copy
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.hangman.letters import why_unplayable
from core.hangman.reader.word_list import parse_word_list
from core.realtime.match import RealTimeMatch
from core.registry.games import GAMES
from core.support.errors import Refused
from eventstore.store import EventStore
from tests.support import collection
from tests.support.forging import opened, reseal

WORDS = "roll move back guess keys aim left fire e ß ẞ İ ٣ ² -1 -0 6 1_0 1e3 red human ended"
TEXT = st.sampled_from([*WORDS.split(), "9" * 5000, "\ud800", "\0", ""]) | st.text(max_size=5)
SCALARS = st.sampled_from([None, True, 0.5, 2**63, -(2**63), 10**400]) | st.integers(-2, 45) | TEXT
VALUES = SCALARS | st.lists(SCALARS, max_size=2) | st.dictionaries(TEXT, SCALARS, max_size=1)
LIKELY_COMMANDS = {
    "madn": ("roll", "123456"),
    "centipede": ("keys", ("left", "up", "fire")),
    "hangman": ("guess", "aeinrstxäß"),
}
every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def fuzz(full):
    """Return a function that runs a check on examples, the same ones every time."""
    seeded = settings(
        max_examples=2000 if full else 60,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    return lambda check, examples: seeded(given(examples)(check))()


@pytest.fixture
def box():
    with closing(EventStore(None)) as memory:
        yield memory


@pytest.fixture
def file(box, game, tmp_path):
    match = box.new(game, {}, seed=1)
    collection.go_on(match, {"madn": 12, "centipede": 4, "hangman": 3}[game]).rename("Sunday")
    match.end()
    box.export_match(match.id, tmp_path / "fuzzed.spiel")
    box.delete(match.id)
    return tmp_path / "fuzzed.spiel"


def is_refused_or_sound(box, file):
    try:
        match = box.load(box.import_match(file).id)
    except Refused as refusal:
        return "Line " in str(refusal) and box.count() == 0
    collection.views(match)
    collection.read_all(box)
    list(match.move_list())
    box.export_match(match.id, file)
    faults = box.verify(match.id)
    box.delete(match.id)
    return not faults


def places(data):
    """Yield every container in some JSON data, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@every_game
def test_spliced_match_files(fuzz, box, file):
    whole = file.read_bytes()

    def check(splice):
        start, length, inserted = splice
        file.write_bytes(whole[:start] + inserted + whole[start + length :])
        assert is_refused_or_sound(box, file)

    fuzz(check, st.tuples(st.integers(0, 2000), st.integers(0, 200), st.binary(max_size=8)))


@every_game
def test_resealed_match_files(fuzz, box, file):
    original = opened(file)

    def check(changes):
        lines = copy.deepcopy(original)
        for place, value in changes:
            everywhere = [found for line in lines for found in places(line)]
            container, key = everywhere[place % len(everywhere)]
            container[key] = copy.deepcopy(value)
        reseal(file, lines)
        assert is_refused_or_sound(box, file)

    fuzz(check, st.lists(st.tuples(st.integers(0, 150), VALUES), min_size=1, max_size=2))


@every_game
def test_commands(fuzz, box, game):
    match = box.new(game, {"dice": "manual"} if game == "madn" else {}, seed=1)
    outcomes = set()

    def check(words):
        nonlocal match
        match = match.fork(0) if match.over else match
        before = match.state
        try:
            match.do(" ".join(words))
        except Refused:
            outcomes.add("refused")
            assert match.state == before
        else:
            outcomes.add("played")
            if isinstance(match, RealTimeMatch):
                match.flush()
            assert box.load(match.id).state == match.state

    verbs = st.sampled_from(WORDS.split()[:6]) | TEXT
    anything = st.builds(lambda verb, rest: [verb, *rest], verbs, st.lists(TEXT, max_size=3))
    # Chance alone hardly ever hits a command that is played.
    verb, arguments = LIKELY_COMMANDS[game]
    fuzz(check, st.tuples(st.just(verb), st.sampled_from(arguments)) | anything)
    assert outcomes == {"played", "refused"}


def test_word_lists(fuzz):
    def check(data):
        try:
            words = parse_word_list(data).words
        except Refused:
            return
        assert words
        assert not any(map(why_unplayable, words))

    parts = st.sampled_from([*';,\t"\n\r\0\ufeff', "Wort", "Käse", "sep=", "Ã¤"]) | TEXT
    encodings = st.sampled_from(["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])
    tables = st.builds(str.encode, st.lists(parts).map("".join), encodings, st.just("replace"))
    fuzz(check, st.binary() | tables)
