"""The review of a match: chances, luck, loss, turning points and mistakes."""

from statistics import mean

import pytest

from core.madn.analysis import review as reviewing
from core.madn.analysis.opening import chances_to_start
from core.madn.analysis.review import review
from core.madn.board import seatings
from core.madn.options import HOUSE_RULES
from core.madn.state import Opening
from tests.support.madn import B, given, seated, start, when


def played(bots, commands=100_000, **options):
    players = [f"{colour}:{bot}" for colour, bot in zip(seatings(len(bots))[0], bots, strict=True)]
    match = start(players=players, **options)
    while not match.over and match.length < commands:
        match.do(match.suggest(match.state.player.kind))
    return match


def about_to_lose():
    """Red is one roll from winning, unless yellow captures with a 2."""
    return given(yellow=[5, 17, 42, 43], red=[39, 41, 42, 43])


@pytest.fixture(scope="module")
def whole():
    match = played(["strong", "random", "clever"])
    return match, review(match.timeline)


def test_every_position_has_chances_that_sum_to_one(whole):
    match, found = whole
    assert len(found.chances) == match.length + 1
    assert [sum(chances) for chances in found.chances] == pytest.approx([1] * (match.length + 1))
    assert min(map(min, found.chances)) >= 0


def test_the_winner_is_certain_from_the_winning_move_on(whole):
    match, found = whole
    certain = [chances[match.state.done[0]] == 1 for chances in found.chances]
    won = [bool(match.state_at(at).done) for at in range(match.length + 1)]
    assert certain[won.index(True) :] == [True] * won.count(True)
    assert not certain[won.index(True) - 2]


def test_strong_gives_nothing_away_and_random_does(whole):
    _match, found = whole
    assert found.loss[0] == 0 < found.loss[1]


def test_mistakes_name_the_move_played_and_the_hint_biggest_first(whole):
    match, found = whole
    losses = [mistake.loss for mistake in found.mistakes]
    assert losses == sorted(losses, reverse=True) != []
    for at, seat, move, best, loss, *_rest in found.mistakes:
        state = match.state_at(at)
        assert (state.turn, match.game.bots["strong"](state)) == (seat, best.command)
        assert move.target in match.state_at(at + 1).pieces[seat]
        assert found.chances[at][seat] - found.chances[at + 1][seat] == pytest.approx(
            loss, abs=1e-5
        )


def test_turning_points_come_biggest_first_and_each_has_its_line(whole):
    match, found = whole
    gains = [turn.gain for turn in found.turning_points]
    assert gains == sorted(gains, reverse=True) != []
    assert {turn.at for turn in found.turning_points} <= dict(match.timeline.lines()).keys()


def test_a_match_without_a_roll_is_even():
    found = review(start().timeline)
    assert found.chances == [pytest.approx((0.5, 0.5), abs=1e-5)]
    assert found.luck == found.loss == (0, 0)
    assert found.turning_points == found.decisions == found.mistakes == []


@pytest.mark.parametrize("before", [about_to_lose, lambda: when(seated("yellow", "red"), 3)])
def test_luck_is_nil_on_average_over_the_six_faces(before):
    seat = before().state.turn
    lucks = [review(when(before(), face).timeline).luck[seat] for face in range(1, 7)]
    assert mean(lucks) == pytest.approx(0, abs=1e-5)
    assert max(lucks) > 0


def test_a_saving_capture_is_lucky_and_a_turning_point():
    found = review(when(about_to_lose(), 2, "move 17").timeline)
    assert found.luck[0] > 0.05
    assert (found.luck[1], found.loss) == (0, (0, 0))
    assert [(turn.at, turn.seat) for turn in found.turning_points] == [(2, 0)]


def test_a_missed_capture_is_a_mistake_and_leaves_the_luck_as_it_was():
    missed = review(when(about_to_lose(), 2, "move 5").timeline)
    ((at, seat, move, best, loss, *_rest),) = missed.mistakes
    assert (at, seat, move.command, best.command) == (1, 0, "move 5", "move 17")
    assert missed.loss == (loss, 0)
    assert missed.luck == pytest.approx(review(when(about_to_lose(), 2).timeline).luck, abs=1e-5)


@pytest.mark.parametrize(("share", "mistakes"), [(0.99, 1), (1, 0)])
def test_a_loss_within_the_models_error_counts_but_is_no_mistake(monkeypatch, share, mistakes):
    timeline = when(about_to_lose(), 2, "move 5").timeline
    loss = review(timeline).loss
    monkeypatch.setattr(reviewing, "margin", lambda _state: share * loss[0])
    found = review(timeline)
    assert (len(found.mistakes), len(found.decisions), found.loss) == (mistakes, 1, loss)


def test_a_forced_move_is_no_decision():
    assert review(when(about_to_lose(), 2, "move 5", 1, "move 39").timeline).decisions[1:] == []


def test_the_backward_move_of_a_piece_is_told_from_its_forward_move():
    for command in ("back 17", "move 17"):
        match = given(yellow=[17, 41, 42, 43], red=[35, 41, 42, 43], backward_capture=True)
        (made,) = review(when(match, 2, command).timeline).decisions
        assert made.played.command == command


def test_a_short_duel_is_exact_throughout_and_a_bigger_table_never():
    assert review(played(["random"] * 2, 30, head_start=2).timeline).exact_from == 0
    assert review(played(["random"] * 3, 30, head_start=2).timeline).exact_from is None


def test_a_long_duel_is_exact_once_both_have_filled_c_and_d():
    match = given(yellow=[5, 17, 42, 43], red=[3, 9, 41, 43])
    assert review(match.timeline).exact_from is None
    when(match, 1, "move 5", 1, "move 41", 1, "move 6")
    assert review(match.timeline).exact_from == 4


def test_a_move_taken_back_does_not_count():
    match = when(about_to_lose(), 2, "move 5")
    match.undo()
    straight = when(about_to_lose(), 2, "move 17")
    assert review(when(match, "move 17").timeline) == review(straight.timeline)


@pytest.mark.parametrize("commands", [0, 1, 40, 41, 42])
def test_handing_a_seat_over_and_ending_early_change_nothing(commands):
    match = played(["random", "random"], commands)
    before = review(match.timeline)
    match.hand_over("red", "human")
    match.end()
    assert review(match.timeline) == before


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("switch", [True, False])
def test_every_table_and_house_rule_can_be_reviewed(players, switch):
    match = played(["strong"] * players, 150, **dict.fromkeys(HOUSE_RULES, switch))
    found = review(match.timeline)
    assert [sum(chances) for chances in found.chances] == pytest.approx([1] * (match.length + 1))
    assert found.loss == (0,) * players


def test_a_big_lead_is_a_big_chance():
    match = given(yellow=[B, B, B, 3], red=[38, 41, 42, 43])
    assert review(match.timeline).chances[0][1] > 0.9


def test_a_six_in_the_opening_starts_unless_it_is_tied_and_beaten():
    assert chances_to_start(Opening((0, 1), (6,))) == pytest.approx({0: 11 / 12, 1: 1 / 12})
    assert chances_to_start(Opening((0, 2, 3), (1, 3))) == pytest.approx({2: 5 / 12, 3: 7 / 12})
