"""The session, with neither a window nor a console."""

import pytest

from core.hangman.game import HANGMAN
from core.hangman.rules import GUESSER
from core.madn.game import MADN
from core.support.errors import Conflict, Refused, StorageError
from core.support.language import speaking
from core.turns.autoplay import computers_commands
from core.turns.match import TurnMatch
from core.turns.rules import Turn, TurnKind
from core.turns.session import Session
from tests.support.journal import ListJournal

TWO_MOVES = {"yellow": [5, 10, 42, 43], "red": [-1, -1, -1, 7]}
ONE_MOVE = {"yellow": [5, 41, 42, 43], "red": [-1, -1, -1, 7]}


def table(position=TWO_MOVES, red="human", turn="yellow"):
    options = {"players": ["yellow:human", f"red:{red}"], "dice": "manual"}
    options |= {"position": position, "turn": turn}
    return Session(TurnMatch.start(MADN, ListJournal(), options, seed=1, seed_chosen=True))


def play(session, *commands):
    for command in commands:
        session.submit(session.turn.seat, command, session.version)


def refusal(session, seat, command, version=None):
    """Return the refusal of a command, having checked that it changed nothing."""
    heard, before = [], session.match.timeline
    session.subscribe(heard.append)
    with pytest.raises(Refused) as raised:
        session.submit(seat, command, session.version if version is None else version)
    assert (session.match.timeline, heard) == (before, [])
    return raised.value


def test_only_the_person_in_turn_may_act():
    session = table()
    assert session.turn == Turn("yellow", TurnKind.ENTRY)
    assert [session.may_act(seat) for seat in ("yellow", "red", "nobody")] == [True, False, False]
    assert (len(session.choices("yellow")), session.choices("red")) == (6, [])
    assert refusal(session, "red", "roll 3").code == "not_your_turn"
    play(session, "roll 3")
    assert session.choices("yellow") == ["move 5", "move 10"]


def test_nobody_acts_for_a_computer_until_its_seat_is_handed_back():
    session = table(red="clever", turn="red")
    assert not session.may_act("red")
    assert refusal(session, "red", "roll 3").code == "computer_seat"
    session.hand_over("red", "human")
    assert (session.may_act("red"), session.plays_itself) == (True, False)


def test_a_command_that_is_sent_twice_is_played_once():
    session = table({"yellow": [-1, -1, -1, -1], "red": [-1, -1, -1, 7]})
    seen = session.version
    session.submit("yellow", "roll 1", seen)
    assert session.may_act("yellow")
    assert refusal(session, "yellow", "roll 1", seen).code == "out_of_date"


def test_a_command_for_a_version_that_is_yet_to_come_is_refused():
    session = table()
    assert refusal(session, "yellow", "roll 1", session.version + 1).code == "out_of_date"


def test_a_slip_with_the_real_die_is_taken_back_alone():
    session = table()
    play(session, "roll 3", "move 5", "roll 4")
    session.undo()
    assert (session.match.length, session.turn) == (2, Turn("red", TurnKind.ENTRY))


def test_a_redo_brings_back_all_undos_but_only_until_the_next_move():
    session = table()
    play(session, "roll 3", "move 5", "roll 4")
    played = session.match.state
    for step in (session.undo, session.undo, session.redo):
        step()
    assert session.match.state == played
    session.undo()
    session.undo()
    play(session, "move 10")
    with pytest.raises(Refused, match="Nothing has been taken back"):
        session.redo()


def test_a_skip_stores_all_of_the_computers_commands_or_none():
    options = {"players": ["yellow:clever", "red:random"], "head_start": 2}
    session = Session(TurnMatch.start(MADN, ListJournal(), options, seed=3, seed_chosen=True))
    commands = computers_commands(session.match.timeline)
    with pytest.raises(Refused, match="moved on"):
        session.skip(commands, 0)
    with pytest.raises(Refused, match="is over"):
        session.skip([*commands, "roll"], 1)
    session.skip(commands, 1)
    assert (session.turn, session.match.length) == (None, len(commands))


def test_a_command_from_before_an_undo_is_out_of_date_though_the_position_is_the_same():
    session = table()
    play(session, "roll 3")
    seen, state = session.version, session.match.state
    play(session, "move 5")
    session.undo()
    assert session.match.state == state
    assert refusal(session, "yellow", "move 10", seen).code == "out_of_date"


def test_a_refusal_has_a_code_and_is_worded_for_each_reader():
    session = table()
    play(session, "roll 3")
    refused = refusal(session, "yellow", "roll 2")
    assert (refused.code, refused.details) == ("move_first", {"die": 3})
    with speaking("de"):
        assert "Würfel zeigt" in str(refused)
    assert str(refused) == "The die shows 3: move a piece first."


def test_a_forced_move_plays_itself_only_if_that_is_wanted():
    session = table(ONE_MOVE)
    assert not session.plays_itself
    play(session, "roll 3")
    session.plays_forced_moves = False
    with pytest.raises(Refused, match="a person is to act"):
        session.play_automatically()
    session.plays_forced_moves = True
    session.play_automatically()
    assert session.match.state.pieces[0][0] == 8


def test_a_choice_never_plays_itself():
    session = table()
    play(session, "roll 3")
    assert (session.turn.kind, session.plays_itself) == (TurnKind.CHOICE, False)


def test_computers_play_a_whole_match_one_command_at_a_time():
    options = {"players": ["yellow:clever", "red:random"]}
    session = Session(TurnMatch.start(MADN, ListJournal(), options, seed=3, seed_chosen=True))
    heard = []
    session.subscribe(heard.append)
    while session.plays_itself:
        session.play_automatically()
    assert (session.turn, len(heard)) == (None, session.match.length)
    assert {change.turn.bot for change in heard} == {"clever", "random"}
    assert refusal(session, "yellow", "roll").code == "match_over"


def test_every_listener_hears_of_a_change_once_it_is_stored_and_until_it_leaves():
    session, heard, stored = table(), [], []
    before = session.match.state
    leave = session.subscribe(heard.append)
    session.subscribe(lambda _change: stored.append(session.match.journal.version))
    play(session, "roll 3")
    assert heard == [(before, session.match.state, 2, Turn("yellow", TurnKind.ENTRY))]
    leave()
    play(session, "move 5")
    assert (len(heard), stored) == (1, [2, 3])


@pytest.mark.parametrize(
    "change",
    [
        Session.undo,
        Session.end,
        lambda s: s.rename("Sunday"),
        lambda s: s.hand_over("red", "random"),
    ],
)
def test_listeners_hear_of_changes_that_are_no_move(change):
    session, heard = table(), []
    play(session, "roll 3", "move 5")
    session.subscribe(heard.append)
    change(session)
    assert [(change.version, change.turn) for change in heard] == [(4, None)]


def test_nobody_hears_of_a_move_that_could_not_be_stored():
    session, heard = table(), []
    session.subscribe(heard.append)
    session.match.journal.failure = StorageError("The disk is full.")
    with pytest.raises(StorageError):
        play(session, "roll 3")
    assert (heard, session.version) == ([], 1)


def test_after_a_conflict_listeners_hear_of_the_other_programs_position():
    session, heard = table(), []
    session.subscribe(heard.append)
    other = TurnMatch.load(MADN, session.match.journal)
    other.do("roll 2")
    with pytest.raises(Conflict):
        play(session, "roll 3")
    assert [(change.after.die, change.turn) for change in heard] == [(2, None)]


def test_hangman_has_one_seat_and_no_guess_is_taken_back():
    match = TurnMatch.start(HANGMAN, ListJournal(), {"word": "Eis"}, seed=1, seed_chosen=True)
    session = Session(match)
    play(session, "guess e")
    assert refusal(session, GUESSER, "guess e").code == "already_tried"
    assert refusal(session, "watcher", "guess i").code == "not_your_turn"
    with pytest.raises(Refused, match="no move to take back"):
        session.undo()


def test_listeners_hear_in_the_order_in_which_they_came():
    session, heard = table(), []
    for number in range(3):
        session.subscribe(lambda _change, number=number: heard.append(number))
    play(session, "roll 3")
    assert heard == [0, 1, 2]


def test_a_listener_that_fails_does_not_silence_the_others():
    session, heard = table(), []
    session.subscribe(lambda _change: 1 / 0)
    session.subscribe(heard.append)
    with pytest.raises(ZeroDivisionError):
        play(session, "roll 3")
    assert [change.version for change in heard] == [session.version] == [2]


def second_writer(session):
    return Session(TurnMatch.load(MADN, session.match.journal))


def test_catching_up_tells_of_each_turn_of_another_writer():
    here, heard = table(), []
    here.subscribe(heard.append)
    elsewhere, told = second_writer(here), []
    elsewhere.subscribe(told.append)
    play(elsewhere, "roll 2", "move 5")
    elsewhere.undo()
    elsewhere.rename(title="Sunday")
    elsewhere.end()
    for batch in here.match.unseen():
        here.adopt(batch)
    assert here.match.unseen() == []
    assert heard == told
    assert [change.turn is not None for change in heard] == [True, True, False, False, False]


def test_a_match_catches_up_all_at_once():
    here = table()
    play(second_writer(here), "roll 2", "move 5")
    assert (len(here.match.catch_up()), here.match.length, here.match.catch_up()) == (2, 2, [])


def test_the_seats_say_who_holds_them():
    seats = MADN.rules.seats(table(red="clever").match.state)
    assert {seat: holder.bot for seat, holder in seats.items()} == {"yellow": None, "red": "clever"}
