"""The base of the elements in which a game shows itself in a picture to send."""

from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from ui_kivy.toolkit.widgets.element import Element

if TYPE_CHECKING:
    from core.people.roster import Roster


class Credits(NamedTuple):
    """What the store knows of a match. Of a file that is only watched it knows just the people.

    Attributes:
        roster: The people, for their present names and their avatars.
        day: When it was last played.
        played: For how long in all.
    """

    roster: "Roster"
    day: date | None = None
    played: timedelta | None = None


class Poster(Element):
    """A match's board beside its names and its state. Its time passes only when it is told to."""

    def show(self, position: int, seconds: float) -> None:
        """Go on to a later position: at once, or in a move that takes at most this long."""

    def pass_time(self, seconds: float) -> bool:
        """Move on whatever is under way, and return whether it still is."""
        return False

    def conclude(self, position: int) -> None:
        """Come to rest, and show the result as it stands at a position, if there is one."""
