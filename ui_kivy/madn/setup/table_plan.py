"""The table as the set-up screen edits it. Every edit leaves a legal seating."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from core.engine.rules import Json
from core.madn.board import Colour, seatings
from core.madn.bots import STANDARD_BOT
from core.madn.events import HUMAN
from core.madn.options import parse_player, set_table
from core.support.errors import Refused
from core.support.language import _


def bot_levels() -> dict[str, str]:
    """Return a word for each bot's strength."""
    return {"random": _("Casual"), "clever": _("Clever"), "strong": _("Strong")}


@dataclass
class Seat:
    """One seat of the plan. A computer's seat keeps the name, in case the person returns.

    ``wish`` is the colour that it had before the number of players changed.
    """

    colour: Colour
    kind: str = STANDARD_BOT
    name: str = ""
    wish: Colour | None = None

    @property
    def option(self) -> str:
        """The seat as the ``players`` option takes it."""
        named = self.name and self.kind == HUMAN
        return f"{self.colour}:{self.kind}:{self.name}" if named else f"{self.colour}:{self.kind}"


@dataclass
class TablePlan:
    """The seats, the house rules, and whether a real die is used."""

    seats: list[Seat]
    house: dict[str, bool]
    manual_dice: bool
    _left: list[tuple[int, Seat]] = field(default_factory=list)
    _resized: list[tuple[Colour, str]] = field(default_factory=list)

    @classmethod
    def of(cls, remembered: Mapping[str, Any], chosen: Mapping[str, object]) -> "TablePlan":
        """Start from the last table with these options on top, or from the default one."""
        first_time = {"players": ["yellow:human", "green:random", "red:random", "black:random"]}
        options: Json = {**first_time, **remembered, **chosen}
        try:
            setup = set_table(0, options)
        except Refused:
            options = {**first_time, **chosen}
            setup = set_table(0, options)
        # The rows keep the order they were left in; the rules would sort them by colour.
        seats = [
            Seat(player.colour, player.kind, "" if player.name == player.colour else player.name)
            for player in map(parse_player, options["players"])
        ]
        return cls(seats, dict(setup.house), setup.dice == "manual")

    @property
    def options(self) -> Json:
        """The options of a match at this table."""
        return {
            "players": [seat.option for seat in self.seats],
            **self.house,
            "dice": "manual" if self.manual_dice else "auto",
        }

    @property
    def takes_very_long(self) -> bool:
        """Whether the house rules make captures so frequent that a match drags on."""
        return self.house["must_capture"] and self.house["backward_capture"]

    def resize(self, count: int) -> None:
        """Change the number of players. Computers leave first, and whoever left comes back first.

        So going to another number and back gives the same table, in the same colours.
        """
        if self._resized != [(seat.colour, seat.kind) for seat in self.seats]:
            for seat in self.seats:
                seat.wish = seat.colour
        while len(self.seats) > count:
            computers = [at for at, seat in enumerate(self.seats) if seat.kind != HUMAN]
            at = computers[-1] if computers else len(self.seats) - 1
            self._left.append((at, self.seats.pop(at)))
        while len(self.seats) < count:
            at, seat = self._left.pop() if self._left else (count, Seat(self.seats[0].colour))
            if self._is_taken(seat.name, seat):
                seat.name = ""
            self.seats.insert(at, seat)
        order = self._humans_first()
        self._assign([(at, wish) for at in order if (wish := self.seats[at].wish) is not None])
        self._resized = [(seat.colour, seat.kind) for seat in self.seats]

    def rename(self, seat: Seat, name: str) -> None:
        """Give a seat a name, or raise Refused if someone else at the table has it."""
        if self._is_taken(name, seat):
            raise Refused(_("{name} is already at the table. Choose another name.", name=name))
        seat.name = name

    def choose_colour(self, index: int, colour: Colour) -> None:
        """Give a seat this colour; the others keep theirs as far as the rules allow."""
        others = [(at, self.seats[at].colour) for at in self._humans_first() if at != index]
        self._assign([(index, colour), *others])

    def _is_taken(self, name: str, seat: Seat) -> bool:
        others = [other.name for other in self.seats if other is not seat and other.kind == HUMAN]
        return bool(name) and name.casefold() in map(str.casefold, others)

    def _humans_first(self) -> list[int]:
        return sorted(range(len(self.seats)), key=lambda index: self.seats[index].kind != HUMAN)

    def _assign(self, wishes: list[tuple[int, Colour]]) -> None:
        """Grant the wishes in order as far as they go together, and hand out the other colours."""
        seating = max(
            seatings(len(self.seats)), key=lambda colours: [wish in colours for _i, wish in wishes]
        )
        granted: dict[int, Colour] = {}
        for index, wish in wishes:
            if wish in seating and wish not in granted.values():
                granted[index] = wish
        free = (colour for colour in seating if colour not in granted.values())
        for index, seat in enumerate(self.seats):
            seat.colour = granted.get(index) or next(free)
