"""The commands about people: each answers with events, or refuses with the cause."""

from core.engine.names import is_colour_word, is_person
from core.people.avatars import COLOURS, PICTURES, Avatar
from core.people.events import AvatarChosen, Merged, PeopleEvent, Renamed, Split, ToldApart
from core.people.roster import Roster
from core.support.errors import Reason, Refused
from core.support.language import N_
from core.support.quoting import quoted
from core.support.text import clean_name


class PeopleReason(Reason):
    """Why a change to the people is not accepted."""

    COLOUR_WORD = N_("{name} is a colour, which stands for any seat without a name.")
    NAMELESS = N_("{name} stands for anyone who gave no name.")
    UNKNOWN_PERSON = N_("Nobody is called {name}.")
    UNKNOWN_BUT_ALIKE = N_("Nobody is called {name}. Did you mean {person}?")
    SAME_NAME = N_("{name} has that name already.")
    IS_ALIAS = N_("{name} is another name of {person}. Rename that person, or split it off first.")
    SAME_PERSON = N_("{name} and {other} are one person. Split them first.")
    NOT_MERGED = N_("{name} has not been merged into anyone.")
    UNKNOWN_AVATAR = N_("There is no such avatar.")


def person_name(name: object) -> str:
    """Return a name as it is stored, or raise Refused if no person can have it."""
    cleaned = clean_name(name)
    if not is_person(cleaned):
        reason = PeopleReason.COLOUR_WORD if is_colour_word(cleaned) else PeopleReason.NAMELESS
        raise Refused.because(reason, name=quoted(cleaned))
    return cleaned


def known_name(roster: Roster, name: object) -> str:
    """Return a name as it is stored, or raise Refused if it is nobody's."""
    cleaned = person_name(name)
    if roster.knows(cleaned):
        return cleaned
    if alike := roster.alike(cleaned):
        details = {"name": quoted(cleaned), "person": quoted(alike[0].name)}
        raise Refused.because(PeopleReason.UNKNOWN_BUT_ALIKE, **details)
    raise Refused.because(PeopleReason.UNKNOWN_PERSON, name=quoted(cleaned))


def rename(roster: Roster, old: str, new: str) -> list[PeopleEvent]:
    """Give a person another name. If that is somebody else's, also as an alias, merge them."""
    old, new = known_name(roster, old), person_name(new)
    person, owner = roster.people.resolve(old), roster.people.resolve(new)
    if person != old:
        raise Refused.because(PeopleReason.IS_ALIAS, name=quoted(old), person=quoted(person))
    if new == old:
        raise Refused.because(PeopleReason.SAME_NAME, name=quoted(old))
    if owner != old and roster.knows(new):
        return [*_colours_kept(roster), Merged(name=old, into=owner)]
    return [*_colours_kept(roster), Renamed(name=old, to=new)]


def split(roster: Roster, name: str) -> list[PeopleEvent]:
    """Make an alias a person again."""
    name = known_name(roster, name)
    if name not in roster.people.links:
        raise Refused.because(PeopleReason.NOT_MERGED, name=quoted(name))
    return [*_colours_kept(roster), Split(name=name)]


def tell_apart(roster: Roster, name: str, other: str) -> list[PeopleEvent]:
    """Record that two people are two, so that merging them is no longer suggested."""
    one, another = (roster.people.resolve(known_name(roster, each)) for each in (name, other))
    if one == another:
        raise Refused.because(PeopleReason.SAME_PERSON, name=quoted(name), other=quoted(other))
    return [ToldApart(name=one, other=another)]


def choose_avatar(roster: Roster, name: str, avatar: Avatar) -> list[PeopleEvent]:
    """Give a person an avatar."""
    person = roster.people.resolve(known_name(roster, name))
    if avatar.colour not in COLOURS or avatar.picture not in ("", *PICTURES):
        raise Refused.because(PeopleReason.UNKNOWN_AVATAR)
    return [*_colours_kept(roster), AvatarChosen(name=person, **avatar._asdict())]


def _colours_kept(roster: Roster) -> list[PeopleEvent]:
    """Fix the default avatars, which depend on the other people and would shift with a change."""
    return [
        AvatarChosen(name=person.name, **person.avatar._asdict())
        for person in roster.everyone
        if person.avatar and person.name not in roster.people.avatars
    ]
