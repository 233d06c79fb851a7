"""Chooses the few moments that a match is remembered by."""

from collections.abc import Sequence

from core.madn.moments import of_the_win, on_the_way
from core.madn.moments.kinds import Feud, Heartbreak, MatchMoment
from core.madn.moments.steps import Step, steps_of
from core.madn.seats import human_names
from core.madn.state import State
from core.turns.timeline import TurnTimeline

MOST = 3


def moments_of(timeline: TurnTimeline[State]) -> list[MatchMoment]:
    """Return up to three moments of different kinds, those of the win first."""
    steps = steps_of(timeline)
    people = set(human_names(timeline.state))

    def best(candidates: Sequence[MatchMoment]) -> MatchMoment | None:
        # What happened to someone at the table matters more than a computer's record.
        return min(candidates, key=lambda moment: people.isdisjoint(_cast(moment)), default=None)

    race = _until_the_win(steps)
    comeback = of_the_win.comeback(race) if race else None
    found = [
        comeback,
        of_the_win.photo_finish(race) if race else None,
        best(on_the_way.feuds(steps)),
        best(on_the_way.heartbreaks(steps)),
        best(on_the_way.runs_of_sixes(steps)),
        # A comeback has told that story already.
        of_the_win.turning_point(race) if race and comeback is None else None,
        best(on_the_way.long_waits(steps)),
    ]
    return [moment for moment in found if moment is not None][:MOST]


def _until_the_win(steps: Sequence[Step]) -> Sequence[Step]:
    """Return the steps up to the first winner's last, or none if nobody has won."""
    won = next((index for index, step in enumerate(steps) if step.after.done), -1)
    return steps[: won + 1]


def _cast(moment: MatchMoment) -> tuple[str, ...]:
    if isinstance(moment, Feud):
        return (*moment.names, moment.victim_name)
    if isinstance(moment, Heartbreak):
        return (*moment.names, moment.captor_name)
    return moment.names
