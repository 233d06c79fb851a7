"""The rules of Centipede as the engine calls them. ``step`` holds the play itself."""

from collections.abc import Mapping

from core.centipede import inputs, snapshot
from core.centipede.events import MOST_LIVES, RunStarted
from core.centipede.field import TICKS_PER_SECOND
from core.centipede.state import State
from core.centipede.step import advance, initial
from core.centipede.tuning import DIFFICULTIES, LIVES, RULES_VERSION
from core.engine.events import NAMELESS, MetaEvent, PlayerNamed, Reseeded, Started
from core.engine.rules import Json
from core.engine.start_context import EMPTY_CONTEXT, StartContext
from core.realtime.rules import Played, RealTimeRules
from core.support.errors import Refused
from core.support.language import _
from core.support.options import one_of, refuse_unknown
from core.support.text import clean_name


class CentipedeRules(RealTimeRules[State, RunStarted]):
    """The rules of Centipede."""

    version = RULES_VERSION
    event_types = (RunStarted, Played)
    ticks_per_second = TICKS_PER_SECOND
    can_reseed = True

    initial = staticmethod(initial)
    parse_input = staticmethod(inputs.parse)
    advance = staticmethod(advance)
    encode = staticmethod(snapshot.encode)
    restore = staticmethod(snapshot.restore)

    def start(
        self, seed: int, options: Mapping[str, object], context: StartContext = EMPTY_CONTEXT
    ) -> RunStarted:
        """Return the first event of a run."""
        refuse_unknown(options, ("difficulty", "name", "lives", "ghost"))
        lives = options.get("lives", LIVES)
        if type(lives) is not int or not 1 <= lives <= MOST_LIVES:
            raise Refused(_("The lives are a whole number from 1 to {most}.", most=MOST_LIVES))
        started = RunStarted(
            rules=RULES_VERSION,
            seed=seed,
            difficulty=one_of("difficulty", options.get("difficulty", "normal"), DIFFICULTIES),
            name=clean_name(options.get("name", NAMELESS)),
            lives=lives,
            ghost=clean_name(options["ghost"]) if "ghost" in options else None,
        )
        rival = None if started.ghost is None else context.beginning_of(started.ghost)
        return started.model_copy(update={"ranked_race": _is_ranked_race(started, rival)})

    def check_start(self, started: RunStarted) -> None:
        """Refuse what ``start`` cannot have made. The run that a race was against may be gone."""
        is_race = started.ghost is not None
        super().check_start(
            started.model_copy(update={"ranked_race": False}) if is_race else started
        )

    def amend(self, state: State, event: MetaEvent) -> State:
        """Return the state with a new name or new chance, or ended."""
        world = state.working_copy()
        if isinstance(event, PlayerNamed):
            world.name = event.name
        elif isinstance(event, Reseeded):
            # A jump within the stream, because snapshots and hashes hold the count but not the key.
            world.draws = event.seed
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

    def is_over(self, state: State) -> bool:
        """Whether the last life is lost, or the run was ended."""
        return state.over

    def options(self, state: State) -> Json:
        """Return the difficulty and the name, with unusual lives and a ghost if there are any."""
        started = state.started
        lives = {} if started.lives == LIVES else {"lives": started.lives}
        ghost = {} if started.ghost is None else {"ghost": started.ghost}
        return {"difficulty": started.difficulty, "name": state.name, **lives, **ghost}


def _is_ranked_race(run: RunStarted, rival: Started | None) -> bool:
    return (
        isinstance(rival, RunStarted)
        and rival.ranks
        and (rival.seed, rival.difficulty) == (run.seed, run.difficulty)
    )
