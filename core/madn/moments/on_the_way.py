"""The moments that any match can have, won or not. Each function returns all, the biggest first."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from core.madn.board import YARD
from core.madn.moments.kinds import Feud, Heartbreak, LongWait, RunOfSixes
from core.madn.moments.steps import Step, names_during
from core.madn.moves import SIX

FEWEST_CAPTURES = 3
FEWEST_SIXES = 3
SHORTEST_WAIT = 12
NEAR_THE_GOAL = 3


def feuds(steps: Sequence[Step]) -> list[Feud]:
    """Return each player's captures of one rival, where they were many."""
    captures = defaultdict(list)
    for step in steps:
        if (victim := step.captured_rival) is not None:
            captures[step.seat, step.names[step.seat], victim, step.names[victim]].append(step)
    found = [
        Feud(
            position=series[0].position,
            number=series[0].number,
            side=(seat,),
            names=(name,),
            victim=victim,
            victim_name=victim_name,
            numbers=tuple(step.number for step in series),
        )
        for (seat, name, victim, victim_name), series in captures.items()
        if len(series) >= FEWEST_CAPTURES and name != victim_name
    ]
    return sorted(found, key=lambda feud: -len(feud.numbers))


def heartbreaks(steps: Sequence[Step]) -> list[Heartbreak]:
    """Return the captures of a rival's piece just before its goal; of equal ones the last first."""
    found = []
    for step in reversed(steps):
        if step.move is not None and (victim := step.captured_rival) is not None:
            table = step.before.table
            shift = dict(table.others[step.before.moves_for])[victim]
            short = table.board.track - (step.move.target + shift) % table.board.track
            if short <= NEAR_THE_GOAL:
                found.append(
                    Heartbreak(
                        position=step.position,
                        number=step.number,
                        side=(victim,),
                        names=(step.names[victim],),
                        short=short,
                        captor=step.seat,
                        captor_name=step.names[step.seat],
                    )
                )
    return sorted(found, key=lambda heartbreak: heartbreak.short)


def runs_of_sixes(steps: Sequence[Step]) -> list[RunOfSixes]:
    """Return the long series of sixes among a player's rolls."""
    return [
        RunOfSixes(
            position=run[0].position,
            number=run[0].number,
            side=(run[0].seat,),
            names=names_during(run, (run[0].seat,)),
            count=len(run),
        )
        for run in _longest_first(steps, lambda step: step.after.die == SIX)
        if len(run) >= FEWEST_SIXES
    ]


def long_waits(steps: Sequence[Step]) -> list[LongWait]:
    """Return the long series of rolls in which a player had no piece out, and got no 6."""
    return [
        LongWait(
            position=run[0].position,
            number=run[0].number,
            side=(run[0].seat,),
            names=names_during(run, (run[0].seat,)),
            count=len(run),
        )
        for run in _longest_first(steps, _waits_in_vain)
        if len(run) >= SHORTEST_WAIT
    ]


def _waits_in_vain(step: Step) -> bool:
    own, track = step.before.pieces[step.before.moves_for], step.before.table.board.track
    none_out = own[0] == YARD and all(piece == YARD or piece >= track for piece in own)
    return none_out and step.after.die != SIX


def _longest_first(steps: Sequence[Step], holds: Callable[[Step], bool]) -> list[list[Step]]:
    """Return the unbroken series among each seat's own rolls for which something holds."""

    def series() -> Iterator[list[Step]]:
        for seat in sorted({step.seat for step in steps}):
            own = (step for step in steps if step.seat == seat)
            yield from (list(run) for held, run in groupby(own, holds) if held)

    return sorted(series(), key=len, reverse=True)
