"""A match goes into a file and comes out the same, once."""

import codecs
from contextlib import closing
from pathlib import Path

import pytest

from core.registry.games import GAMES
from core.support.errors import Damaged, Refused, StorageError
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from tests.support import collection
from tests.support.collection import go_on, read_all, views
from tests.support.forging import opened
from tests.support.store import tamper

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def here():
    with closing(EventStore(None)) as box:
        yield box


@pytest.fixture
def there():
    with closing(EventStore(None)) as box:
        yield box


@pytest.fixture
def file(tmp_path):
    return tmp_path / "Sonntag für Oma.spiel"


@pytest.fixture
def send(here, there, file):
    def send(match):
        here.export_match(match.id, file)
        return there.import_match(file)

    return send


@every_game
@pytest.mark.parametrize("make", [collection.unfinished, collection.finished])
def test_a_match_arrives_with_its_views_scores_and_statistics(here, there, send, game, make):
    match = make(here, game)
    match.rename(title="Sunday")
    assert views(there.load(send(match).id)) == views(match)
    assert read_all(there) == read_all(here)
    assert there.verify() == here.verify() == []


@every_game
def test_a_match_that_is_held_changes_nothing_whatever_it_is_called(here, there, send, game):
    match = collection.finished(here, game)
    there.load(send(match).id).rename("Mine", None if game == "madn" else "Jörg")
    before = read_all(there)
    match.rename(title="Theirs")
    assert send(match) == (match.id, 0)
    assert read_all(there) == before


@every_game
@pytest.mark.parametrize("title", [None, "Mine"])
def test_a_longer_file_extends_the_match_and_a_shorter_one_is_held(
    here, there, send, tmp_path, game, title
):
    match = collection.unfinished(here, game)
    here.export_match(match.id, tmp_path / "early.spiel")
    there.load(send(match).id).rename(title)
    go_on(match, 30 if game == "centipede" else 1)
    if not match.over:
        match.end()
    assert send(match).id == match.id
    assert there.import_match(tmp_path / "early.spiel") == (match.id, 0)
    assert views(there.load(match.id)) == (title or "", views(match)[1])
    assert there.high_scores(game) == here.high_scores(game)
    assert (there.count(), there.verify()) == (1, [])


@every_game
def test_a_match_that_diverges_comes_in_once_as_its_own(here, there, send, game):
    match = collection.unfinished(here, game)
    mine = there.load(send(match).id)
    mine.end()
    other = send(go_on(match, 1)).id
    assert other != match.id
    assert send(match) == (other, 0)
    assert [views(there.load(id_)) for id_ in (mine.id, other)] == [views(mine), views(match)]
    assert (there.count(), there.verify()) == (2, [])


@every_game
def test_a_fork_travels_alone_and_does_not_rank(here, there, send, game):
    source = collection.unfinished(here, game)
    fork = go_on(source.fork(source.length // 2), 1)
    fork.end()
    assert views(there.load(send(fork).id)) == views(fork)
    assert there.high_scores(game) == []


def test_undo_and_changed_seats_travel(here, there, send):
    match = here.new("madn", {"players": ["yellow:human", "red:human"]}, seed=1)
    for _ in range(2):
        while not match.can_undo():
            go_on(match, 1)
        match.hand_over("red", "clever")
        match.undo()
        go_on(match, 3, choice=-1)
    for travelling in (match, match.fork(match.length)):
        assert there.load(send(travelling).id).state == travelling.state


@pytest.mark.parametrize(
    "text", ["[b]{x}%s</b>", "\"'\\;--", "a\x1b[2J\x00\r\n\u2028b", "Ольга 李 علي 🎲", "x\u202ey"]
)
def test_names_and_titles_stay_text(here, there, send, file, text):
    for match in (collection.hangman(here, text), collection.madn(here, 1, text)):
        match.rename(title=text)
        arrived = there.load(send(match).id)
        assert (arrived.title, arrived.state) == (text, match.state)
        assert file.read_text(encoding="ascii").replace("\n", "").isprintable()
    assert there.high_scores("hangman")[0].name == text


RESAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CRLF twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "padding": lambda text: text.replace("\n", " \t\n  ").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "Ctrl+Z": lambda text: text.encode() + b"\x1a",
}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_file_survives_editors_and_mail(here, there, file, resave):
    match = collection.hangman(here, "Jörg")
    here.export_match(match.id, file)
    file.write_bytes(resave(file.read_text()))
    assert there.load(there.import_match(file).id).state == match.state


def test_a_sound_file_comes_in_beside_its_damaged_original(box, folder, file):
    match = collection.hangman(box)
    box.export_match(match.id, file)
    exported = file.read_bytes()
    tamper(folder, match, "UPDATE events SET time = 0 WHERE number = 1")
    with pytest.raises(Damaged, match="at event 1"):
        box.export_match(match.id, file)
    assert file.read_bytes() == exported
    assert box.load(box.import_match(file).id).state == match.state


def test_export_destroys_neither_the_database_nor_a_folder(box, folder):
    match = collection.hangman(box)
    for target in (folder, folder / DATABASE_FILE):
        with pytest.raises(Refused, match="Name a"):
            box.export_match(match.id, target)
    with pytest.raises(StorageError, match="missing"):
        box.export_match(match.id, folder / "missing" / "a.spiel")
    assert [path.name for path in folder.iterdir()] == [DATABASE_FILE]


def test_a_won_but_unfinished_file_of_the_first_release_imports_and_its_win_counts(there):
    # That release counted a win only at the end, so the file states no result.
    file = Path(__file__).with_name("files") / "won-unfinished-1.0.0.spiel"
    assert opened(file)[0]["results"] == []
    match = there.load(there.import_match(file).id)
    assert not match.over
    assert [score[:3] for score in there.high_scores("madn")] == [("Oma", 1, match.id)]
    assert there.statistics("madn", "Oma").total["wins"] == 1
    assert there.verify() == []


def test_further_moves_go_into_a_match_whose_name_was_corrected_meanwhile(here, there, send):
    match = collection.madn(here, 10)
    there.load(send(match).id).correct_seat("red", "Oma")
    merged = there.load(send(go_on(match, 5)).id)
    assert (merged.id, merged.length, merged.state.players[1].name) == (match.id, 15, "Oma")
    assert there.verify() == []
