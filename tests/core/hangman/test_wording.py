"""What the move list, the balloons and the lists of matches say of hints and further misses."""

import pytest

from core.hangman.game import HANGMAN
from core.hangman.public_view import PublicView
from core.hangman.wording import balloons_line
from core.turns.match import TurnMatch
from tests.support.journal import ListJournal


def played(entered, **options):
    """Play "Eis" with hints, where a question mark asks for one."""
    options = {"word": "Eis", "hints": True, **options}
    match = TurnMatch.start(HANGMAN, ListJournal(), options, seed=1, seed_chosen=False)
    match.do_all("hint" if letter == "?" else f"guess {letter}" for letter in entered)
    return match


def test_the_move_list_tells_a_hint_from_the_guesses_after_it():
    lines = [(line.token, line.text) for _at, line in played("?xis", misses=8).move_list()]
    assert lines == [
        ("E", "Revealed by a hint"),
        ("X", "Not in the word: miss 1 of 8"),
        ("I", "In the word once"),
        ("S", "Completes the word"),
    ]


@pytest.mark.parametrize(
    ("entered", "line"),
    [
        ("e?", "7 balloons left"),
        ("abcdfg", "1 balloon left"),
        ("abcdfgh", "All the balloons have flown away"),
    ],
)
def test_each_miss_costs_a_balloon(entered, line):
    assert balloons_line(PublicView.of(played(entered, misses=7).state)) == line


@pytest.mark.parametrize(
    ("entered", "labels"),
    [("eis", ("flawless",)), ("?is", ()), ("abcdfeis", ()), ("abcdfgeis", ("close",))],
)
def test_labels_go_by_the_misses_allowed_and_never_to_a_word_with_a_hint(entered, labels):
    assert HANGMAN.labels(played(entered, misses=7).timeline) == labels


@pytest.mark.parametrize(
    ("entered", "hints", "offered"), [("e", True, True), ("ei", True, False), ("e", False, False)]
)
def test_a_hint_is_offered_only_with_hints_and_not_for_the_last_letter(entered, hints, offered):
    assert PublicView.of(played(entered, hints=hints).state).offers_hint is offered
