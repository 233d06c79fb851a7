"""The controller: undo, fork, end, seats, names, positions, and a journal that says no."""

import pytest

from core.engine.events import ForkPoint, PlayerNamed
from core.madn.events import DieRolled
from core.support.errors import Conflict, Damaged, Refused, StorageError
from core.turns.match import TurnMatch
from tests.support.journal import ListJournal
from tests.support.madn import B, given, pieces, start, view, waits_for, when

HUMANS = ["yellow:human", "red:human"]
WRITES = {
    "do": lambda match: match.do("roll 1"),
    "undo": lambda match: match.undo(),
    "end": lambda match: match.end(),
    "seat": lambda match: match.hand_over("red", "random"),
    "rename": lambda match: match.rename(title="Sunday"),
}


def after_a_choice(journal=None):
    """Yellow has rolled a 2, and moved the piece on 3 rather than the one on 10."""
    return when(given(yellow=[B, B, 3, 10], red=[B, B, B, 1], journal=journal), 2, "move 3")


def dice(match):
    line = match.timeline.batches_until(match.length)
    return [event.value for batch in line for event in batch if isinstance(event, DieRolled)]


def test_undo_returns_to_the_last_choice_with_the_die_as_it_lay():
    match = when(after_a_choice(), 4, "move 1", 6)
    match.undo()
    assert (match.length, view(match)["die"], waits_for(match)) == (1, 2, ("yellow", "move"))
    assert view(match)["pieces"] == {"yellow": [B, B, 3, 10], "red": [B, B, B, 1]}


def test_undo_twice_takes_back_two_choices():
    match = when(after_a_choice(), 4, "move 1", 1, "move 10")
    match.undo()
    assert match.length == 5
    match.undo()
    assert (match.length, match.can_undo()) == (1, False)


def test_undo_appends_and_a_reload_follows_the_new_line():
    journal = ListJournal()
    match = after_a_choice(journal)
    stored = journal.read()
    match.undo()
    match.do("move 10")
    assert journal.read()[: len(stored)] == stored
    reloaded = TurnMatch.load(match.game, journal)
    assert (reloaded.length, pieces(reloaded, "yellow")) == (2, [B, B, 3, 12])


def test_undo_skips_forced_moves_and_the_choices_of_computers():
    match = when(given(yellow=[B, B, B, 3], red=[B, B, 3, 10]), 2, "move 3", 1)
    match.hand_over("red", "random")
    match.do("move 3")
    match.hand_over("red", "human")
    assert not match.can_undo()
    with pytest.raises(Refused, match="no move to take back"):
        match.undo()


def test_a_hand_over_and_a_title_outlast_an_undo():
    match = after_a_choice()
    match.hand_over("red", "clever")
    match.rename(title="Sunday")
    match.undo()
    assert (match.length, match.state.players[1].kind, match.title) == (1, "clever", "Sunday")


def test_neither_undo_nor_a_bot_changes_the_dice():
    plain, meddled = start(seed=3, players=HUMANS), start(seed=3, players=HUMANS)
    while plain.state.rolls < 100:
        plain.do(plain.suggest("random"))
    undone = 0
    while meddled.state.rolls < 100:
        if len(meddled.state.moves) > 1:
            when(meddled, meddled.suggest("random"), "roll").undo()
            undone += 1
        meddled.do(meddled.suggest("clever"))
    assert undone > 0
    assert view(meddled)["pieces"] != view(plain)["pieces"]
    assert dice(meddled) == dice(plain)


def test_a_fork_copies_only_the_line_of_play_and_knows_its_source():
    match = after_a_choice()
    match.undo()
    when(match, "move 10", 4, "move 1")
    fork = match.fork(2)
    assert (fork.timeline.version, pieces(fork, "yellow")) == (3, [B, B, 3, 12])
    assert fork.timeline.started.forked_from == ForkPoint(match=match.id, position=2)


def test_a_fork_of_an_ended_match_goes_on():
    match = after_a_choice()
    match.end()
    assert waits_for(match.fork(match.length)) == ("red", "roll")


def test_ending_adds_no_position_and_changes_only_the_last():
    match = after_a_choice()
    earlier = [match.state_at(0), match.state_at(1)]
    match.end()
    assert (match.length, match.state_at(2).phase) == (2, "over")
    assert [match.state_at(0), match.state_at(1)] == earlier


@pytest.mark.parametrize("write", ["do", "undo", "end", "seat"])
def test_a_match_that_is_over_refuses_play(write):
    match = after_a_choice()
    match.end()
    with pytest.raises(Refused, match="is over"):
        WRITES[write](match)


def test_a_title_is_tidied_adds_no_position_and_can_be_set_after_the_end():
    match = after_a_choice()
    match.end()
    match.rename(title="  Cafe\u0301 ")
    assert (match.title, match.length, match.over) == ("Caf\xe9", 2, True)
    match.rename(title="")
    assert match.title == ""


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda match: match.hand_over("green", "random"), "no colour 'green'"),
        (lambda match: match.hand_over("red", "cat"), "no kind of player 'cat'"),
        (lambda match: match.hand_over(None, "human"), "None is not text"),
        (lambda match: match.rename(title="x" * 201), "at most 200"),
        (lambda match: match.rename(title=5), "5 is not text"),
        (lambda match: match.rename(title="Sunday", name="Ada"), "no solo player"),
        (lambda match: match.suggest("oracle"), "no bot 'oracle'"),
        (lambda match: match.do(6), "6 is not text"),
    ],
)
def test_a_refusal_names_its_cause_and_stores_nothing(attempt, cause):
    journal = ListJournal()
    match = after_a_choice(journal)
    with pytest.raises(Refused, match=cause):
        attempt(match)
    assert (journal.version, match.title) == (3, "")


@pytest.mark.parametrize("position", [-1, 3, 1.0, True, "1", None])
@pytest.mark.parametrize("method", [TurnMatch.state_at, TurnMatch.fork])
def test_a_position_outside_the_match_is_refused(method, position):
    with pytest.raises(Refused, match="runs from 0 to 2"):
        method(after_a_choice(), position)


@pytest.mark.parametrize("write", WRITES)
def test_a_failing_journal_leaves_the_match_unchanged_until_it_recovers(write):
    journal = ListJournal()
    match = after_a_choice(journal)
    before = match.timeline
    journal.failure = StorageError("The disk is full.")
    with pytest.raises(StorageError):
        WRITES[write](match)
    assert match.timeline is before
    journal.failure = None
    WRITES[write](match)
    assert journal.version == match.timeline.version == 4


@pytest.mark.parametrize("write", WRITES)
def test_the_slower_of_two_writers_is_told_and_catches_up(write):
    journal = ListJournal()
    quick = after_a_choice(journal)
    slow = TurnMatch.load(quick.game, journal)
    quick.do("roll 4")
    with pytest.raises(Conflict):
        WRITES[write](slow)
    assert slow.state == quick.state
    assert pieces(when(slow, "move 1"), "red") == [B, B, B, 5]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda batches: [], "beginning of this match is missing"),
        (lambda batches: batches[1:], "beginning of this match is missing"),
        (lambda batches: [(batches[0][0].model_copy(update={"rules": 99}),)], "newer Spielkiste"),
        (lambda batches: [*batches, batches[-1]], "do not fit the rules"),
        (lambda batches: [*batches, (PlayerNamed(name="Ada"),)], "do not fit the rules"),
    ],
)
def test_events_that_cannot_be_folded_are_reported_as_damage(spoil, cause):
    journal = ListJournal()
    match = after_a_choice(journal)
    journal.batches = spoil(journal.batches)
    with pytest.raises(Damaged, match=cause):
        TurnMatch.load(match.game, journal)


def test_no_bot_is_asked_once_the_match_is_over():
    match = after_a_choice()
    match.end()
    with pytest.raises(Refused, match="is over"):
        match.suggest("random")


def test_a_real_die_can_be_entered_again_but_the_built_in_one_cannot():
    entered, rolled = start(players=HUMANS, dice="manual"), start(players=HUMANS)
    entered.do("roll 3")
    rolled.do("roll")
    assert (entered.can_undo(), entered.can_undo(entries=True)) == (False, True)
    assert not rolled.can_undo(entries=True)


def test_a_fork_adds_neither_to_the_high_scores_nor_to_the_statistics():
    source = start(players=HUMANS)
    while not source.over:
        source.do(source.suggest("clever"))
    summaries = [match.timeline.summary() for match in (source, source.fork(source.length))]
    counted = [(one.over, bool(one.results), bool(one.tallies)) for one in summaries]
    assert counted == [(True, True, True), (True, False, False)]


def test_seat_changes_are_not_carried_through_every_later_undo(monkeypatch):
    journal = ListJournal()
    match = start(journal, players=["yellow:human", "red:human"], seed=2)
    for _ in range(250):
        match.do(match.suggest("random"))
    for change in range(400):
        match.hand_over(("yellow", "red")[change % 2], "clever" if change < 399 else "human")
    for _ in range(10):
        match.undo()
    folded, evolve = [], match.game.rules.evolve
    monkeypatch.setattr(match.game.rules, "evolve", lambda *step: folded.append(1) or evolve(*step))
    loaded = TurnMatch.load(match.game, journal)
    assert [player.kind for player in loaded.state.players] == ["clever", "human"]
    assert len(folded) == 250 + 400 + 10 * 2
