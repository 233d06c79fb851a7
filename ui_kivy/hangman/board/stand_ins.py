"""Gives a duel's side without a name its animal's picture."""

from core.hangman.duel import StandIn
from core.people.roster import Person


def pictured(person: Person, animal: StandIn | None) -> Person:
    """Return a person as they are drawn, who may play as an animal."""
    return person._replace(avatar=person.avatar or animal.avatar) if animal else person
