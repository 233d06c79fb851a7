"""A line of play as rolls, each with its move and with who held the seats."""

from collections.abc import Iterable
from typing import NamedTuple

from core.engine.events import SeatRenamed
from core.madn.board import Colour
from core.madn.events import DieRolled, PieceMoved, Player
from core.madn.state import Side, State
from core.turns.timeline import TurnTimeline

Names = tuple[str, ...]
"""The stored names on a side's seats."""
_Corrections = dict[tuple[Colour, str], str]


class Step(NamedTuple):
    """A roll after the opening, with the move that it led to.

    Attributes:
        position: The position before the roll.
        before: The state at that position.
        after: The state after the move, or after a roll without one.
        move: The move, if there was one.
        names: Who played each seat, as corrected since. A computer that stands in for a person
            goes by its colour, since what it does is not theirs.
    """

    position: int
    before: State
    after: State
    move: PieceMoved | None
    names: Names

    @property
    def number(self) -> int:
        """The roll's number in the match, from 1."""
        return self.after.rolls

    @property
    def seat(self) -> int:
        """The seat that rolled."""
        return self.before.turn

    @property
    def captured_rival(self) -> int | None:
        """The seat that lost a piece, unless it is the roller's partner."""
        if self.move is None or self.move.captured is None:
            return None
        victim = self.before.table.colours.index(self.move.captured)
        return None if victim in self.before.table.side_of(self.seat) else victim


def steps_of(timeline: TurnTimeline[State]) -> list[Step]:
    """Return the steps that have not been taken back, oldest first."""
    corrections: _Corrections = {}
    people = {(p.colour, p.name) for p in timeline.state.holders.former}

    def name_of(player: Player) -> str:
        name = corrections.get((player.colour, player.name), player.name)
        stands_in = not player.is_human and (player.colour, name) in people
        return player.colour if stands_in else name

    steps = []
    moved: tuple[PieceMoved, State, State] | None = None
    for position, state, (event, *_rest), previous in timeline.backwards():
        if previous is None:
            break
        before = previous.state
        if type(event) is SeatRenamed:
            _note(corrections, event, before)
        elif type(event) is PieceMoved:
            moved = event, before, state
        elif type(event) is DieRolled and before.phase != "opening":
            # A seat may change hands between a roll and its move, and the move is what counts.
            move, playing, after = moved or (None, before, state)
            names = tuple(map(name_of, playing.players))
            steps.append(Step(position - 1, before, after, move, names))
            moved = None
    return steps[::-1]


def first_names(timeline: TurnTimeline[State]) -> Names:
    """Return who sat down at the beginning, as corrected since."""
    corrections: _Corrections = {}
    for _position, _state, (event, *_rest), previous in timeline.backwards():
        if type(event) is SeatRenamed and previous is not None:
            _note(corrections, event, previous.state)
    players = timeline.state.table.setup.players
    return tuple(corrections.get((player.colour, player.name), player.name) for player in players)


def names_during(steps: Iterable[Step], side: Side) -> Names:
    """Return who played a side's seats in these steps: the colour, where that was not one name."""
    steps = list(steps)
    held = ({step.names[seat] for step in steps} for seat in side)
    colours = steps[0].before.table.colours
    return tuple(
        names.pop() if len(names) == 1 else colours[seat]
        for seat, names in zip(side, held, strict=True)
    )


def _note(later: _Corrections, event: SeatRenamed, before: State) -> None:
    """Add a correction to those that came after it."""
    wrong = next(player for player in before.players if player.colour == event.seat)
    later[wrong.colour, wrong.name] = later.get((wrong.colour, event.name), event.name)
