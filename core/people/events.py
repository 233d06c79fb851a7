"""The events of the people's stream. No match is ever changed by one."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from core.engine.events import Event


class Renamed(Event):
    """A person took a name that was nobody else's. The old one stays as an alias."""

    type: Literal["person.renamed"] = "person.renamed"
    name: str
    to: str


class Merged(Event):
    """A person, with all their aliases, turned out to be another."""

    type: Literal["person.merged"] = "person.merged"
    name: str
    into: str


class Split(Event):
    """An alias became a person again, with the aliases that it had brought along."""

    type: Literal["person.split"] = "person.split"
    name: str


class ToldApart(Event):
    """Two people with nearly the same name were said to be two."""

    type: Literal["person.told-apart"] = "person.told-apart"
    name: str
    other: str


class AvatarChosen(Event):
    """A person got an avatar."""

    type: Literal["person.avatar-chosen"] = "person.avatar-chosen"
    name: str
    colour: str
    picture: str


PeopleEvent = Renamed | Merged | Split | ToldApart | AvatarChosen

_ADAPTER: TypeAdapter[PeopleEvent] = TypeAdapter(
    Annotated[PeopleEvent, Field(discriminator="type")], config=ConfigDict(defer_build=True)
)


def decode(payload: bytes) -> PeopleEvent:
    """Read a stored event, or raise ValueError if this release does not know it."""
    return _ADAPTER.validate_json(payload)
