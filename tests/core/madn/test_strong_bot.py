"""The bot that plays by the learned win chances."""

from statistics import mean

from core.madn.bots import BOTS, STANDARD_BOT
from core.madn.simulation import playouts
from tests.support.madn import B, given, when


def test_strong_gives_the_hints_but_is_not_the_default():
    assert (list(BOTS)[-1], STANDARD_BOT) == ("strong", "random")


def test_strong_wins_at_once_if_it_can():
    match = given(yellow=[38, 41, 42, 43], red=[B, B, B, 16], backward_capture=True)
    assert when(match, 2).suggest("strong") == "move 38"


def test_strong_stops_a_player_who_is_about_to_win():
    match = given(yellow=[B, 17, 30, 43], red=[39, 41, 42, 43])
    assert when(match, 2).suggest("strong") == "move 17"


def test_strong_fights_for_second_place_too():
    match = given(
        "black",
        yellow=[B, 17, 25, 43],
        green=[B, B, B, B],
        red=[39, 41, 42, 43],
        black=[39, 41, 42, 43],
    )
    assert when(match, 1, "move 39", 2).suggest("strong") == "move 17"


def test_strong_chooses_alike_whatever_dice_are_coming():
    position = {"yellow": [3, 10, 22, 30], "red": [B, 8, 21, 27]}
    assert len({when(given(seed=seed, **position), 4).suggest("strong") for seed in range(8)}) == 1


def test_strong_wins_most_matches_against_three_random_players():
    played = playouts(["strong", "random", "random", "random"], 60, seed=1)
    assert mean(playout.winners == (0,) for playout in played) > 0.5
