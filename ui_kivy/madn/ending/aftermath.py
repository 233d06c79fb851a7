"""All that the ending shows of a match, gathered once so that laying it out asks for nothing."""

from datetime import timedelta
from typing import TYPE_CHECKING, NamedTuple

from core.league.lineup import Exclusion
from core.madn.moments.figures import SeatFigures, figures_of
from core.madn.moments.kinds import MatchMoment
from core.madn.moments.selection import moments_of
from core.madn.moments.steps import steps_of
from core.madn.seats import known_as
from core.madn.state import State
from core.people.roster import Roster
from core.turns.match import TurnMatch

if TYPE_CHECKING:
    from eventstore.projections.league.questions import LeagueChange
    from eventstore.store import EventStore


class Aftermath(NamedTuple):
    """A decided match, and what the store knows of it.

    Attributes:
        state: Its last state, with everyone under the name that they have today.
        played: How long it was played.
        moments: What is worth watching again.
        figures: Each seat's counts.
        league: What it changed there, or why nothing.
        roster: The people.
    """

    state: State
    played: timedelta
    moments: list[MatchMoment]
    figures: list[SeatFigures]
    league: "LeagueChange | Exclusion"
    roster: Roster

    @classmethod
    def of(cls, store: "EventStore", match: TurnMatch[State]) -> "Aftermath":
        """Gather it."""
        roster, steps = store.people.roster(), steps_of(match.timeline)
        return cls(
            state=known_as(match.state, roster.people.resolve),
            played=store.time_played(match.id),
            moments=moments_of(match.timeline),
            figures=[figures_of(steps, seat) for seat in range(len(match.state.players))],
            league=store.league_change(match.id),
            roster=roster,
        )
