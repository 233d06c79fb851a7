"""``spielkiste people``."""

from typing import Annotated

import typer

from core.people.events import Merged
from core.people.roster import Person
from core.support.language import _, grouped
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import complain, print_json, print_table, say
from spielkiste.cli.parameters import AsJson


def list_people(context: typer.Context, as_json: AsJson = False) -> None:
    """Print everyone who has played under a name, the most matches first."""
    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        everyone, fault = store.people.roster().everyone, store.people.fault()
    everyone = sorted(everyone, key=lambda person: (-person.matches, person.name))
    if as_json:
        print_json([_data(person) for person in everyone])
    elif everyone:
        rows = ((one.name, grouped(one.matches), ", ".join(one.aliases)) for one in everyone)
        print_table((_("Name"), _("Matches"), _("Other names")), rows, numeric={1})
    else:
        say(_("Nobody has played under a name yet."))
    if fault is not None:
        complain(str(fault))


def rename(
    context: typer.Context,
    old: Annotated[str, typer.Argument(metavar="OLD", help="The person's present name.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="A new name, or somebody else's.")],
    as_json: AsJson = False,
) -> None:
    """Rename a person, or merge them into another. No match is changed."""
    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        event = store.people.rename(old, new)
        person = store.people.roster().person(event.name)
    if as_json:
        print_json(_data(person))
    elif isinstance(event, Merged):
        say(_("{old} has been merged into {new}.", old=event.name, new=person.name))
    else:
        say(_("{old} is now called {new}.", old=event.name, new=person.name))


def split(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME", help="A merged or former name.")],
    as_json: AsJson = False,
) -> None:
    """Make a merged name a person of its own again."""
    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        event = store.people.split(name)
        person = store.people.roster().person(event.name)
    if as_json:
        print_json(_data(person))
    else:
        say(_("{name} is a person of their own again.", name=person.name))


def _data(person: Person) -> dict[str, object]:
    return {"name": person.name, "aliases": person.aliases, "matches": person.matches}
