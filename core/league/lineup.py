"""A match as the league sees it: its people by place, and whether it counts."""

from collections import Counter

from core.engine.names import is_person
from core.engine.scoring import Placings
from core.people.state import People
from core.support.errors import Reason
from core.support.language import N_

Lineup = tuple[tuple[str, ...], ...]
"""A match's sides, best first, each with its people under their present names."""

_FEWEST_RIVALS = 2


class Exclusion(Reason):
    """Why a match is not in the league."""

    UNRANKED = N_("Copies, chosen seeds and given positions do not count for the league.")
    NO_WINNER = N_("A match counts for the league once someone has won it.")
    NO_RIVALS = N_("A match counts for the league if two people with names play as rivals.")
    OWN_RIVAL = N_("A match in which one person holds rival seats does not count for the league.")


def lineup_of(placings: Placings, people: People) -> Lineup:
    """Return whom the stored names belong to. One person on both seats of a team is there once."""
    return tuple(tuple(filter(is_person, people.resolve_all(side))) for side in placings)


def exclusion(lineup: Lineup) -> Exclusion | None:
    """Return why a match that ranks is not in the league, or None if it is."""
    if not lineup:
        return Exclusion.NO_WINNER
    sides_held = Counter(person for side in lineup for person in side)
    if any(count > 1 for count in sides_held.values()):
        return Exclusion.OWN_RIVAL
    return Exclusion.NO_RIVALS if sum(map(bool, lineup)) < _FEWEST_RIVALS else None


def places(lineup: Lineup) -> dict[str, int]:
    """Return the place, from 1, of each person whom a match counts for."""
    if exclusion(lineup) is not None:
        return {}
    return {person: place for place, side in enumerate(lineup, 1) for person in side}
