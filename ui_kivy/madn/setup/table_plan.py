"""The table as the set-up screen edits it. Every edit leaves a legal seating."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Literal

from core.engine.rules import Json
from core.madn.board import HEAD_STARTS, TEAM_PLAYER_COUNTS, Colour, board_for, seatings
from core.madn.bots import STANDARD_BOT
from core.madn.events import HUMAN, TableSet
from core.madn.evolve import initial
from core.madn.options import parse_player, set_table
from core.madn.wording import holders_name
from core.support.errors import Refused
from core.support.language import _

Preset = Literal["classic", "short", "teams"]

_SHORT = max(HEAD_STARTS)


@dataclass
class Seat:
    """One seat of the plan. A computer's seat keeps the name, in case the person returns.

    ``wish`` is the colour that it had before the number of players changed.
    """

    colour: Colour
    kind: str = STANDARD_BOT
    name: str = ""
    head_start: int = 0
    begins: bool = False
    wish: Colour | None = None

    @property
    def option(self) -> str:
        """The seat as the ``players`` option takes it."""
        named = self.name and self.kind == HUMAN
        return f"{self.colour}:{self.kind}:{self.name}" if named else f"{self.colour}:{self.kind}"


@dataclass
class TablePlan:
    """The seats, the house rules, the kind of die, and whether there are teams if there can be."""

    seats: list[Seat]
    house: dict[str, bool]
    manual_dice: bool
    wants_teams: bool
    _left: list[tuple[int, Seat]] = field(default_factory=list)
    _resized: list[tuple[Colour, str]] = field(default_factory=list)

    @classmethod
    def of(cls, remembered: Mapping[str, Any], chosen: Mapping[str, object]) -> "TablePlan":
        """Start from the last table with these options on top, or from the default one."""
        first_time = {"players": ["yellow:human", "green:random", "red:random", "black:random"]}
        options: Json = {**first_time, **remembered, **chosen}
        if "players" in chosen or "head_start" in chosen:
            # What was remembered of single colours belongs to another table.
            options |= {"head_start": 0, "first": None, **chosen}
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
        colours = [player.colour for player in setup.players]
        head_starts = dict(zip(colours, setup.head_start, strict=False))
        for seat in seats:
            seat.head_start, seat.begins = (
                head_starts.get(seat.colour, 0),
                seat.colour == setup.first,
            )
        return cls(seats, dict(setup.house), setup.dice == "manual", setup.teams)

    @property
    def options(self) -> Json:
        """The options of a match at this table."""
        return {
            "players": [seat.option for seat in self.seats],
            **self.house,
            "teams": self.teams,
            "head_start": {seat.colour: seat.head_start for seat in self.seats},
            "first": next((seat.colour for seat in self.seats if seat.begins), None),
            "dice": "manual" if self.manual_dice else "auto",
        }

    @property
    def setup(self) -> TableSet:
        """The first event of a match at this table, but for its seed."""
        return set_table(0, self.options)

    @property
    def teams(self) -> bool:
        """Whether opposite colours are partners."""
        return self.wants_teams and len(self.seats) in TEAM_PLAYER_COUNTS

    @property
    def preset(self) -> Preset | None:
        """The preset that this plan is, if any."""
        head_starts = {seat.head_start for seat in self.seats}
        if self.teams:
            return "teams"
        return "classic" if head_starts == {0} else "short" if head_starts == {_SHORT} else None

    @property
    def is_short(self) -> bool:
        """Whether everyone has the full head start, in teams or not."""
        return all(seat.head_start == _SHORT for seat in self.seats)

    @property
    def line_up(self) -> str:
        """Who plays with whom against whom, in words."""
        state = initial(self.setup)
        first, *others = (holders_name(state, side) for side in state.table.sides)
        return _("{side} against {others}", side=first, others=", ".join(others))

    @property
    def takes_very_long(self) -> bool:
        """Whether the house rules make captures so frequent that a match drags on."""
        return self.house["must_capture"] and self.house["backward_capture"]

    def choose_preset(self, preset: Preset) -> None:
        """Set teams and head starts as a preset has them. Teams fill the table up."""
        if preset != self.preset:
            self.choose_teams(preset == "teams")
            self.choose_short(preset == "short")

    def choose_short(self, wanted: bool) -> None:
        """Give everyone the full head start, or nobody any."""
        for seat in [*self.seats, *(absent for _at, absent in self._left)]:
            seat.head_start = _SHORT if wanted else 0

    def with_preset(self, preset: Preset) -> "TablePlan":
        """Return a copy on which a preset has been chosen."""
        other = deepcopy(self)
        other.choose_preset(preset)
        return other

    def choose_teams(self, wanted: bool) -> None:
        """Play in teams, with as many more computers as that takes, or everyone alone."""
        self.wants_teams = wanted
        if wanted:
            self.resize(min(count for count in TEAM_PLAYER_COUNTS if count >= len(self.seats)))

    def choose_first(self, first: Seat) -> None:
        """Let a seat begin; if it already does, leave that to the die again."""
        for seat in self.seats:
            seat.begins = seat is first and not seat.begins

    def partner_of(self, seat: Seat) -> Seat | None:
        """Return the seat opposite, in teams."""
        if not self.teams:
            return None
        colours = board_for(len(self.seats)).colours
        opposite = colours[colours.index(seat.colour) - len(colours) // 2]
        return next(other for other in self.seats if other.colour == opposite)

    def team_of(self, seat: Seat) -> int | None:
        """Return the number of a seat's team, as the board shows it."""
        table = initial(self.setup).table
        return table.team_of(table.colours.index(seat.colour))

    def rival_names(self, seat: Seat) -> list[str]:
        """Return the names that a seat cannot have. A partner's it can."""
        own = [seat, self.partner_of(seat)]
        rivals = [other for other in self.seats if not any(other is one for one in own)]
        return [other.name for other in rivals if other.name and other.kind == HUMAN]

    def require_distinct_rivals(self) -> None:
        """Raise Refused if someone would play against themselves."""
        for seat in self.seats:
            if seat.kind == HUMAN:
                self.rename(seat, seat.name)

    def resize(self, count: int) -> None:
        """Change the number of players. Computers leave first, and whoever left comes back first.

        So going to another number and back gives the same table, in the same colours.
        """
        if self._resized != [(seat.colour, seat.kind) for seat in self.seats]:
            for seat in self.seats:
                seat.wish = seat.colour
        head_starts = {seat.head_start for seat in self.seats}
        while len(self.seats) > count:
            computers = [at for at, seat in enumerate(self.seats) if seat.kind != HUMAN]
            at = computers[-1] if computers else len(self.seats) - 1
            self._left.append((at, self.seats.pop(at)))
        returned = []
        while len(self.seats) < count:
            at, seat = self._left.pop() if self._left else (count, Seat(self.seats[0].colour))
            # A short match stays one, whoever joins it.
            seat.head_start = max(seat.head_start, min(head_starts))
            seat.begins = seat.begins and not any(other.begins for other in self.seats)
            self.seats.insert(at, seat)
            returned.append(seat)
        order = self._humans_first()
        self._assign([(at, wish) for at in order if (wish := self.seats[at].wish) is not None])
        for seat in returned:
            if self._is_taken(seat.name, seat):
                seat.name = ""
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
        return name.casefold() in map(str.casefold, self.rival_names(seat))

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
