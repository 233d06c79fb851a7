"""Everyone who is known, as lists and pickers show them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from core.engine.names import is_person
from core.people.avatars import Avatar, default_avatar
from core.people.spelling import look_alike, spelling
from core.people.state import People


class Attendance(NamedTuple):
    """How many stored matches a person is in, and the places of the first and the latest.

    Attributes:
        matches: Their number.
        first: Smaller for whoever came earlier.
        latest: Greater for whoever played later.
    """

    matches: int
    first: int
    latest: tuple[int, int]


class Person(NamedTuple):
    """Somebody, under their present name. A stand-in such as ``Player`` has no avatar."""

    name: str
    avatar: Avatar | None = None
    aliases: tuple[str, ...] = ()
    matches: int = 0


class Roster:
    """Whoever is in a stored match, has an alias, or is remembered.

    Args:
        people: The fold of the people's events.
        attendance: By person, for all who have a match.
        remembered: Further names, which may not have been played under yet.

    Attributes:
        people: The fold.
        everyone: The people; whoever played last comes first, those without a match last.
    """

    def __init__(
        self, people: People, attendance: Mapping[str, Attendance], remembered: Iterable[str] = ()
    ) -> None:
        self.people = people
        others = people.resolve_all(filter(is_person, (*remembered, *people.links)))
        absent = [name for name in others if name not in attendance]
        by_arrival = sorted(attendance, key=lambda name: (attendance[name].first, name))
        by_recency = sorted(by_arrival, key=lambda name: attendance[name].latest, reverse=True)
        self._avatars = _avatars(people, [*by_arrival, *sorted(absent)])
        aliases = defaultdict(list)
        for alias in sorted(people.links):
            aliases[people.resolve(alias)].append(alias)
        matches = {name: attended.matches for name, attended in attendance.items()}
        self._by_name = {
            name: Person(name, self._avatars[name], tuple(aliases[name]), matches.get(name, 0))
            for name in (*by_recency, *absent)
        }
        self.everyone = list(self._by_name.values())

    def knows(self, name: str) -> bool:
        """Whether exactly this name is somebody's, now or as an alias."""
        return self.people.resolve(name) in self._by_name

    def person(self, name: str) -> Person:
        """Return whom a stored name belongs to. Somebody unknown gets a colour that is free."""
        if self.knows(name):
            return self._by_name[self.people.resolve(name)]
        if not is_person(name):
            return Person(name)
        chosen = self.people.avatars.get(name)
        return Person(name, chosen or default_avatar(name, self._avatars.values()))

    def recognise(self, typed: str) -> str:
        """Return the person whom a typed name means, whatever its case and spaces, or the name."""
        if self.knows(typed):
            return self.people.resolve(typed)
        wanted = spelling(typed)
        for person in self.everyone:
            if wanted in map(spelling, (person.name, *person.aliases)):
                return person.name
        return typed

    def alike(self, name: str) -> list[Person]:
        """Return the other people whose names are nearly this one."""
        return [one for one in self.everyone if one.name != name and look_alike(one.name, name)]

    def doubles(self, name: str) -> list[Person]:
        """Return those who are ``alike``, unless they are known to be somebody else."""
        return [one for one in self.alike(name) if not self.people.are_apart(name, one.name)]


def _avatars(people: People, names: list[str]) -> dict[str, Avatar]:
    """Give each name its avatar. The earlier a name, the less its colour depends on others."""
    avatars = {name: people.avatars[name] for name in names if name in people.avatars}
    for name in names:
        if name not in avatars:
            avatars[name] = default_avatar(name, avatars.values())
    return avatars
