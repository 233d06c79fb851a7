"""The moments of the race for the win. Each is sought in the steps up to the winning move."""

from collections.abc import Sequence

from core.madn.moments.kinds import Comeback, PhotoFinish, TurningPoint
from core.madn.moments.race import close_rival, is_comeback, lead_of, squares_to_go
from core.madn.moments.steps import Step, names_during


def comeback(race: Sequence[Step]) -> Comeback | None:
    """Return the winners' lowest point, if they were far behind."""
    side, leads = race[-1].after.winners, _leads(race)
    if not is_comeback(race[0].before, side, leads):
        return None
    low = max(index for index, lead in enumerate(leads[:-1]) if lead == min(leads))
    return Comeback(
        position=race[low].position,
        number=race[low].number,
        side=side,
        names=names_during(race[low:], side),
        leads=leads,
        low=low,
    )


def photo_finish(race: Sequence[Step]) -> PhotoFinish | None:
    """Return the winning move, if a rival was all but home."""
    last = race[-1]
    rival = close_rival(last.after)
    if rival is None:
        return None
    return PhotoFinish(
        position=last.position,
        number=last.number,
        side=rival,
        names=names_during([last], rival),
        short=squares_to_go(last.after, rival),
        winner=last.before.moves_for,
    )


def turning_point(race: Sequence[Step]) -> TurningPoint | None:
    """Return the step since which winners who were behind have led, unless that is the last."""
    side, leads = race[-1].after.winners, _leads(race)
    if min(leads) >= 0:
        return None
    last_without = max(index for index, lead in enumerate(leads) if lead <= 0)
    if last_without == len(race) - 1:
        return None
    step = race[last_without]
    return TurningPoint(
        position=step.position,
        number=step.number,
        side=side,
        names=names_during(race[last_without:], side),
        leads=leads,
        turn=last_without + 1,
    )


def _leads(race: Sequence[Step]) -> tuple[int, ...]:
    won = race[-1].after
    return tuple(lead_of(state, won.winners) for state in (*(step.before for step in race), won))
