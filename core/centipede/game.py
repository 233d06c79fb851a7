"""Centipede as the engine sees it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import cast

from core.centipede import inputs, mushroom, snapshot, wording
from core.centipede.autopilot import autopilot
from core.centipede.centipede import segments
from core.centipede.events import MOST_LIVES, RunStarted
from core.centipede.field import PIXEL, TICKS_PER_SECOND, Point
from core.centipede.state import State
from core.centipede.step import advance, initial
from core.centipede.tuning import DIFFICULTIES, LIVES, RULES_VERSION
from core.engine.events import Event, MetaEvent, PlayerNamed, Started
from core.engine.rules import NAMELESS, Json, Result, Score, Tally, solo_name
from core.engine.start_context import EMPTY_CONTEXT, StartContext
from core.realtime.rules import RealTimeGame
from core.support.errors import Refused
from core.support.language import _
from core.support.options import one_of, refuse_unknown
from core.support.text import clean_name

_BEST_RUNS_PER_NAME = 20


class Centipede(RealTimeGame[State]):
    """The rules of Centipede."""

    name = "centipede"
    title = "Centipede"
    rules_version = RULES_VERSION
    event_types = (RunStarted, *RealTimeGame.event_types)
    bots: Mapping[str, Callable[[State], str]] = {"autopilot": autopilot}
    categories = DIFFICULTIES
    ticks_per_second = TICKS_PER_SECOND

    parse_input = staticmethod(inputs.parse)
    advance = staticmethod(advance)
    encode = staticmethod(snapshot.encode)
    restore = staticmethod(snapshot.restore)
    narrate_cue = staticmethod(wording.narrate_cue)
    describe = staticmethod(wording.describe)
    caption = staticmethod(wording.caption)
    display_name = staticmethod(solo_name)
    category_name = staticmethod(wording.difficulty_name)

    def start(
        self, seed: int, options: Mapping[str, object], context: StartContext = EMPTY_CONTEXT
    ) -> Started:
        """Return the first event of a run."""
        refuse_unknown(options, ("difficulty", "name", "lives", "ghost"))
        lives = options.get("lives", LIVES)
        if type(lives) is not int or not 1 <= lives <= MOST_LIVES:
            raise Refused(_("The lives are a whole number from 1 to {most}.", most=MOST_LIVES))
        return RunStarted(
            rules=RULES_VERSION,
            seed=seed,
            difficulty=one_of("difficulty", options.get("difficulty", "normal"), DIFFICULTIES),
            name=clean_name(options.get("name", NAMELESS)),
            lives=lives,
            ghost=clean_name(options["ghost"]) if "ghost" in options else None,
        )

    def initial(self, started: Started) -> State:
        """Return the state before the first tick."""
        return initial(cast("RunStarted", started))

    def amend(self, state: State, event: MetaEvent) -> State:
        """Return the state with a new name, or ended."""
        world = state.working_copy()
        if isinstance(event, PlayerNamed):
            world.name = event.name
        else:
            world.over = True
        return world.sealed()

    def tick(self, state: State) -> int:
        """Return the ticks played."""
        return state.tick

    def held_input(self, state: State) -> int:
        """Return the input in force."""
        return state.input

    def choices(self, state: State) -> list[str]:
        """Return every combination of keys; the ``aim`` commands are too many to list."""
        return [] if state.over else list(inputs.KEY_COMMANDS)

    def outcome(self, state: State) -> tuple[Result, ...] | None:
        """Return the score, on the list of the run's difficulty."""
        return (Result(state.name, state.score, state.started.difficulty),) if state.over else None

    def view(self, state: State) -> Json:
        """Return the public JSON."""
        return {
            "game": self.name,
            "over": state.over,
            "tick": state.tick,
            "score": state.score,
            "lives": state.lives,
            "level": state.level,
            "invulnerable": state.invulnerable,
            "player": _pixel((state.x, state.y)),
            "shots": _pixels(state.shots),
            "centipedes": [_pixels(segments(chain, state.tick)) for chain in state.centipedes],
            "mushrooms": [list(one) for one in mushroom.every(state.mushrooms)],
            "spider": state.spider and _pixel(state.spider),
            "flea": state.flea and _pixel(state.flea),
            "scorpion": state.scorpion and _pixel(state.scorpion),
        }

    def options(self, state: State) -> Json:
        """Return the difficulty and the name, with unusual lives and a ghost if there are any."""
        started = state.started
        lives = {} if started.lives == LIVES else {"lives": started.lives}
        ghost = {} if started.ghost is None else {"ghost": started.ghost}
        return {"difficulty": started.difficulty, "name": state.name, **lives, **ghost}

    def preview(self, state: State) -> Json:
        """Return who plays and how far they got."""
        return {
            "name": state.name,
            "difficulty": state.started.difficulty,
            "score": state.score,
            "level": state.level,
        }

    def tally(self, state: State, events: Iterable[Event]) -> dict[str, Tally]:
        """Count the score, the shots and the time."""
        counts = {
            "score": state.score,
            "shots": state.shots_fired,
            "hits": state.shots_hit,
            "ticks": state.tick,
        }
        return {state.name: {"matches": 1, **counts}}

    def high_scores(self, history: Sequence[Score]) -> list[Score]:
        """Keep a name's best runs."""
        return sorted(history, key=lambda score: -score.points)[:_BEST_RUNS_PER_NAME]


def _pixel(thing: Sequence[int]) -> list[int]:
    return [thing[0] // PIXEL, thing[1] // PIXEL]


def _pixels(points: Iterable[Point]) -> list[list[int]]:
    return [_pixel(point) for point in points]
