"""The league's table: everyone by their wins above par."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from core.league.totals import AHEAD, PAR, PAR_UNITS, PLACES, PLAYED, WINS, Totals


class Duels(NamedTuple):
    """How often a person has finished ahead of a rival, and how often behind."""

    ahead: int
    behind: int


class Standing(NamedTuple):
    """A person's line in the table.

    Attributes:
        rank: From 1; those with the same wins above par share it.
        name: The person.
        played: Their matches in the league.
        wins: How many of them they, or their team, won.
        par: How many wins chance alone would give.
        mean_place: The mean of their places.
        against: Every rival met, the most often met first.
    """

    rank: int
    name: str
    played: int
    wins: int
    par: Fraction
    mean_place: Fraction
    against: dict[str, Duels]

    @property
    def above_par(self) -> Fraction:
        """The wins beyond par, by which the table is ordered."""
        return self.wins - self.par


def table_of(totals: Totals) -> list[Standing]:
    """Return the table, best first. Of equals the better mean place leads, and then the name."""
    against = _duels(totals)
    lines = [
        Standing(
            rank=0,
            name=name,
            played=totals[PLAYED, name],
            wins=totals[WINS, name],
            par=Fraction(totals[PAR, name], PAR_UNITS),
            mean_place=Fraction(totals[PLACES, name], totals[PLAYED, name]),
            against=duels,
        )
        for name, duels in against.items()
    ]
    lines.sort(key=lambda line: (-line.above_par, line.mean_place, line.name))
    figures = [line.above_par for line in lines]
    return [line._replace(rank=figures.index(line.above_par) + 1) for line in lines]


def climbs(before: Sequence[Standing], after: Sequence[Standing]) -> dict[str, int]:
    """Return by how many ranks each person in both tables has risen; a fall is negative.

    Newcomers are left out, or a winner could fall just because two of them have joined.
    """
    former = {line.name: line.rank for line in before}
    known = [line for line in after if line.name in former]
    return {
        line.name: former[line.name] - 1 - sum(other.rank < line.rank for other in known)
        for line in known
    }


def _duels(totals: Totals) -> dict[str, dict[str, Duels]]:
    """Return each person's rivals. Nobody is in the league without one."""
    duels: dict[str, dict[str, Duels]] = defaultdict(dict)
    for figure, *pair in totals:
        if figure == AHEAD:
            for one, other in (pair, pair[::-1]):
                duels[one][other] = Duels(totals[AHEAD, one, other], totals[AHEAD, other, one])
    return {
        name: dict(sorted(rivals.items(), key=lambda met: (-sum(met[1]), met[0])))
        for name, rivals in duels.items()
    }
