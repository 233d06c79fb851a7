"""The people whom the window knows: those in the store, and the names in the settings."""

from collections.abc import Iterable

from core.people.roster import Person, Roster
from core.support.language import ngettext
from ui_kivy.context.app_context import AppContext


def known_people(app: AppContext, present: Iterable[str] = ()) -> Roster:
    """Return everyone. ``person(name)`` then gives any stored name's present name and avatar.

    Args:
        app: The window.
        present: Names that are on screen and may be stored nowhere yet, as from the command line.
    """
    return app.store.people.roster([*app.settings.names, *present])


def match_count(person: Person) -> str:
    """Say how many matches somebody is in."""
    return ngettext("{count} match", "{count} matches", person.matches)
