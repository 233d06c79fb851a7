"""A match at one version, and what a guest is told of it."""

from typing import Any

from core.engine.journal import Journal
from core.engine.rules import Json
from core.turns.match import TurnMatch
from core.turns.session import Session
from core.turns.timeline import TurnTimeline
from eventstore.userdata.invitations import Guest
from ui_web.games import page_fields


class Table:
    """A stored version of a match. It never changes, so threads can share it."""

    def __init__(self, journal: Journal, timeline: TurnTimeline[Any]) -> None:
        self.journal = journal
        self.timeline = timeline

    @property
    def match_id(self) -> str:
        """The match's id."""
        return self.journal.id

    @property
    def version(self) -> int:
        """The number of the match's events."""
        return self.timeline.version

    def session(self) -> Session[Any]:
        """Return a new session from here on, in which only computers play by themselves."""
        return Session(TurnMatch(self.journal, self.timeline), plays_forced_moves=False)

    def seen_by(self, guest: Guest, position: int | None = None) -> Json:
        """Return a guest's JSON, of now or of a position, in the language in use.

        It is made of views, never of events: the first of those holds the seed and the word.
        """
        session, seat = self.session(), guest.seat
        match = session.match
        state = match.state if position is None else match.state_at(position)
        return {
            "version": self.version,
            "seat": seat,
            "view": match.game.view(state),
            "choices": session.choices(seat) if seat and position is None else [],
            "position": match.length if position is None else position,
            "length": match.length,
            "next": guest.next,
            **page_fields(match, position, seat),
        }
