"""The store's people: who is known, and the commands that rename, merge and split them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from sqlalchemy import Connection

from core.people import decide
from core.people.avatars import Avatar
from core.people.events import PeopleEvent
from core.people.roster import Roster
from core.people.state import People
from core.support.errors import Damaged, Unsupported
from eventstore.log import people_stream
from eventstore.projections import attendance, identities, projector
from eventstore.projections.projection import Regrouping
from eventstore.sqlite.database import Database
from eventstore.sqlite.schema import stored_now

AnswerT = TypeVar("AnswerT")


class Ask(Protocol):
    """Runs a query on projections that are up to date."""

    def __call__(self, query: Callable[[Connection], AnswerT], /) -> AnswerT:
        """Return its answer."""


class PeopleStore:
    """``EventStore.people``. A command is on disk when it returns, or has changed nothing.

    ``remembered`` are further names that count as known, although no match may have them yet.
    """

    def __init__(self, database: Database, ask: Ask) -> None:
        self._database = database
        self._ask = ask

    def current(self) -> People:
        """Return which names are one person."""
        return self._ask(identities.current)

    def roster(self, remembered: Sequence[str] = ()) -> Roster:
        """Return everyone, with their avatars. It reads one row a person, and no match."""
        return self._ask(partial(_roster, remembered))

    def fault(self) -> Damaged | None:
        """Return why some of the people's events cannot be read, if that is so."""
        with self._database.reading() as connection:
            return people_stream.read(connection).fault

    def rename(self, old: str, new: str, remembered: Sequence[str] = ()) -> PeopleEvent:
        """Rename a person, or merge them if the name is another's, and return which it was."""
        return self._command(lambda roster: decide.rename(roster, old, new), remembered)

    def split(self, name: str) -> PeopleEvent:
        """Make an alias a person of its own again."""
        return self._command(lambda roster: decide.split(roster, name), ())

    def tell_apart(self, name: str, other: str, remembered: Sequence[str] = ()) -> None:
        """Record that two people with nearly the same name are two."""
        self._command(lambda roster: decide.tell_apart(roster, name, other), remembered)

    def choose_avatar(self, name: str, avatar: Avatar, remembered: Sequence[str] = ()) -> None:
        """Give a person an avatar."""
        self._command(lambda roster: decide.choose_avatar(roster, name, avatar), remembered)

    def _command(
        self, decided: Callable[[Roster], list[PeopleEvent]], remembered: Sequence[str]
    ) -> PeopleEvent:
        if isinstance(fault := self.fault(), Unsupported):
            raise fault
        # Any rebuild happens here, outside the write lock.
        self.roster()
        with self._database.writing() as connection:
            roster = _roster(remembered, connection)
            events = decided(roster)
            people_stream.append(connection, events, stored_now())
            change = Regrouping(roster.people, roster.people.after(events))
            identities.store(connection, change.after)
            if change.persons:
                projector.follow(connection, change)
        return events[-1]


def _roster(remembered: Iterable[str], connection: Connection) -> Roster:
    return Roster(identities.current(connection), attendance.by_person(connection), remembered)
