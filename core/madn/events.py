"""What can happen in a MÄDN match."""

from typing import Literal

from pydantic import Field

from core.engine.events import Event, Frozen, Started, added_later
from core.madn.board import Colour

HUMAN = "human"


class Player(Frozen):
    """Who holds a seat: ``kind`` is "human" or the name of a bot."""

    colour: Colour
    kind: str
    name: str

    @property
    def is_human(self) -> bool:
        """Whether a person plays this seat."""
        return self.kind == HUMAN


class HouseRules(Frozen):
    """The house rules in force."""

    three_rolls: bool = True
    no_goal_jump: bool = True
    must_capture: bool = False
    backward_capture: bool = False
    barriers: bool = False
    safe_start: bool = added_later(False)
    start_in_yard: bool = added_later(False)


class GivenPosition(Frozen):
    """A position to start from, with each seat's pieces in table order."""

    pieces: tuple[tuple[int, ...], ...]
    turn: Colour


class TableSet(Started):
    """The players sat down, listed in table order, and agreed on the rules.

    Attributes:
        teams: Whether opposite colours are partners.
        head_start: How many of each seat's pieces begin in the goal; empty if nobody's do.
        first: The colour that begins, instead of an opening.
    """

    type: Literal["madn.table-set"] = "madn.table-set"
    players: tuple[Player, ...]
    house: HouseRules
    dice: Literal["auto", "manual"]
    given: GivenPosition | None
    teams: bool = added_later(False)
    head_start: tuple[int, ...] = added_later(())
    first: Colour | None = added_later(None)

    @property
    def ranks(self) -> bool:
        """Whether the match may enter the high scores; a given position may not."""
        return super().ranks and self.given is None

    @property
    def is_short(self) -> bool:
        """Whether everyone has the same head start."""
        return len(set(self.head_start)) == 1


class DieRolled(Event):
    """A player rolled the die."""

    type: Literal["madn.rolled"] = "madn.rolled"
    colour: Colour
    value: int = Field(ge=1, le=6)


class PieceMoved(Event):
    """A piece of this colour moved, and perhaps sent another colour's back to its yard."""

    type: Literal["madn.moved"] = "madn.moved"
    colour: Colour
    origin: int
    target: int
    captured: Colour | None
