"""The statistics say in words what the figures mean."""

from collections import Counter

import pytest

from eventstore.projections.statistics import Statistics
from ui_kivy.hangman.statistics import present_streak
from ui_kivy.madn.statistics import verdict

WON, LOST, TYPED = {"wins": 1, "ranks": 1}, {"wins": 0, "ranks": 1}, {"wins": 0, "ranks": 0}


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ([1, 0, 2, 0, 0, 9], "Too few"),
        ([9, 11, 10, 8, 12, 10], "within chance"),
        ([5, 5, 5, 5, 5, 35], "unusually"),
    ],
)
def test_the_die_gets_a_plain_verdict(counts, words):
    assert words in verdict(counts)


@pytest.mark.parametrize(
    ("recent", "ever", "streak"),
    [
        ([WON, LOST, WON, TYPED, WON], 4, "2"),
        ([WON, LOST], 2, "0"),
        ([WON, WON], 2, "2"),
        ([WON, WON], 70, "2+"),
    ],
)
def test_the_present_streak_counts_only_words_that_rank(recent, ever, streak):
    assert present_streak(Statistics(Counter(ranks=ever), recent)) == streak
