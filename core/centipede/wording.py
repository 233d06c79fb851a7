"""A Centipede run in words."""

from core.centipede.field import TICKS_PER_SECOND
from core.centipede.state import State
from core.centipede.tuning import DIFFICULTIES
from core.engine.rules import Json
from core.engine.wording import Glance, Line, Seat, solo_name
from core.realtime.game import RealTimeWording
from core.realtime.rules import Cue
from core.support.language import _, grouped, ngettext


def difficulty_name(category: str) -> str:
    """Return what a difficulty is called."""
    return {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}[category]


def clock(tick: int) -> str:
    """Return the time played, in minutes and seconds."""
    minutes, seconds = divmod(tick // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def narrate_cue(cue: Cue) -> Line | None:
    """Return the move list's line for the moments that shape a run."""
    if cue.kind == "level":
        return Line(_("Level {level}", level=cue.value), kind=cue.kind, marked=True)
    if cue.kind == "death" and cue.value:
        left = _("Life lost: {count} left", count=cue.value)
        return Line(left, kind=cue.kind, marked=True)
    if cue.kind == "over":
        return Line(_("Game over: {points}", points=_points(cue.value)), kind="death", marked=True)
    if cue.kind == "life":
        return Line(_("Extra life"), kind=cue.kind)
    if cue.kind == "spider":
        return Line(_("Spider: {points}", points=_points(cue.value)), kind=cue.kind)
    if cue.kind == "scorpion":
        return Line(_("Scorpion: {points}", points=_points(cue.value)), kind=cue.kind)
    return None


def describe(state: State) -> list[str]:
    """Return who plays, and how the run stands."""
    level = _("Level {level}", level=state.level)
    return [
        f"{solo_name(state.name)} ({difficulty_name(state.started.difficulty)})",
        f"{clock(state.tick)} · {level} · {_points(state.score)}",
        _("Game over") if state.over else ngettext("{count} life", "{count} lives", state.lives),
    ]


def caption(preview: Json) -> tuple[str, str]:
    """Return the player with the difficulty, and the score."""
    who = f"{solo_name(preview['names'][0])}, {difficulty_name(preview['difficulty'])}"
    return who, _points(preview["score"])


def glance(preview: Json) -> Glance:
    """Return the player and the score."""
    return Glance([[Seat(preview["names"][0])]], _points(preview["score"]))


def _points(points: int) -> str:
    return ngettext("{points} point", "{points} points", points, points=grouped(points))


WORDING = RealTimeWording(
    caption=caption,
    glance=glance,
    describe=describe,
    narrate=narrate_cue,
    display_name=solo_name,
    category_name=difficulty_name,
    labels=tuple(DIFFICULTIES),
    label_name=difficulty_name,
)
