"""The fold of the people's events: which names are one person."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce

from core.people.avatars import Avatar
from core.people.events import AvatarChosen, Merged, PeopleEvent, Renamed, Split, ToldApart


@dataclass(frozen=True)
class People:
    """What the events say about names. A name that none mentions is a person of its own.

    Attributes:
        links: For each alias, the name that it went into. They form trees, so that a split undoes
            exactly one rename or merge.
        avatars: The avatars that have been chosen.
        apart: The pairs of names that were told apart, or split from each other.
    """

    links: Mapping[str, str] = field(default_factory=dict)
    avatars: Mapping[str, Avatar] = field(default_factory=dict)
    apart: frozenset[tuple[str, str]] = frozenset()

    def resolve(self, name: str) -> str:
        """Return the name of the person whom a stored name belongs to."""
        while name in self.links:
            name = self.links[name]
        return name

    def resolve_all(self, names: Iterable[str]) -> list[str]:
        """Return the people whom these names belong to, each once and in their order."""
        return list(dict.fromkeys(map(self.resolve, names)))

    def group(self, names: Iterable[str]) -> dict[str, list[str]]:
        """Return these stored names by the person whom they belong to."""
        grouped: dict[str, list[str]] = {}
        for name in names:
            grouped.setdefault(self.resolve(name), []).append(name)
        return grouped

    def aliases(self, name: str) -> list[str]:
        """Return the other names of the person whom a name belongs to, sorted."""
        person = self.resolve(name)
        return sorted(alias for alias in self.links if self.resolve(alias) == person)

    def are_apart(self, one: str, other: str) -> bool:
        """Whether two people are known to be two, also if they have been renamed since."""
        return any({one, other} == set(map(self.resolve, pair)) for pair in self.apart)

    def after(self, events: Iterable[PeopleEvent]) -> "People":
        """Return what these further events lead to."""
        return reduce(_evolve, events, self)


def _evolve(people: People, event: PeopleEvent) -> People:
    # Any event fits any state and none makes a circle, so a lost one costs only itself.
    links, avatars, apart = dict(people.links), dict(people.avatars), people.apart
    person = people.resolve(event.name)
    match event:
        case Renamed(to=name) if name != person:
            links.pop(name, None)
            links[person] = name
            if person in avatars:
                avatars[name] = avatars.pop(person)
        case Merged(into=name) if people.resolve(name) != person:
            links[person] = people.resolve(name)
        case Split(name=name) if name in links:
            apart |= {(name, links.pop(name))}
        case ToldApart(other=other):
            apart |= {(person, other)}
        case AvatarChosen():
            avatars[person] = Avatar(event.colour, event.picture)
    return People(links, avatars, apart)
