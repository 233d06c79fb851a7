"""The league's arithmetic, from lineups alone."""

from core.league.table import table_of
from core.league.totals import MATCHES, totals_of


def lineup(*names):
    """Return a match without teams, the winner first. An empty name is a computer."""
    return tuple((name,) if name else () for name in names)


def test_a_match_without_rivals_is_not_counted():
    assert totals_of([lineup("Ida", ""), lineup("Ida", "Ole")])[MATCHES] == 1


def test_equals_share_a_rank_and_the_better_mean_place_is_listed_first():
    table = table_of(totals_of([lineup("Ida", "Ole", "Ada")]))
    assert [(line.rank, line.name) for line in table] == [(1, "Ida"), (2, "Ole"), (2, "Ada")]


def test_the_rival_met_most_often_comes_first():
    duels = [lineup("Ida", "Ada"), lineup("Ida", "Ole"), lineup("Ole", "Ida")]
    leader, *_others = table_of(totals_of(duels))
    assert list(leader.against.items()) == [("Ole", (1, 1)), ("Ada", (1, 0))]
