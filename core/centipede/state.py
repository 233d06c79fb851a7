"""The state of a run, and the private copy of it that one step may change."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import NamedTuple, NoReturn, cast

from core.centipede.events import RunStarted
from core.centipede.field import WIDTH, Point
from core.centipede.tuning import Tuning
from core.realtime.rules import Cue
from core.support.chance import draw

MOST_LIVES_BY_POINTS = 7
POINTS_PER_LIFE = 12_000


class Heading(NamedTuple):
    """Where a centipede's head is bound: sideways, at its next turn, and whether it is poisoned."""

    across: int
    down: int
    diving: bool = False


class Centipede(NamedTuple):
    """A chain of segments, as the trail of cells that they follow, head first.

    Segment ``n`` is on its way from cell ``n + 1`` to cell ``n`` of the trail, so the trail has
    one cell more than the chain has segments. How far they have come follows from the tick, and a
    chain changes only when its head enters a cell.

    Attributes:
        columns: Each cell's column.
        rows: Each cell's row.
        headings: How the head was bound in each cell, for when a segment becomes a head.
        speed: Sub-pixels a tick.
        due: The segments still have ``due - speed * tick`` sub-pixels to go.
    """

    columns: tuple[int, ...]
    rows: tuple[int, ...]
    headings: tuple[Heading, ...]
    speed: int
    due: int

    @property
    def length(self) -> int:
        """The number of segments."""
        return len(self.columns) - 1


class Spider(NamedTuple):
    """The enemy that zigzags through the player's zone.

    Attributes:
        x: Its position, with ``y``.
        across: The side it is bound for.
        dx: Its step, with ``dy``.
        turns_at: The tick of its next whim.
        spotted_x: Where the player was when it entered; by default nowhere.
    """

    x: int
    y: int
    across: int
    dx: int
    dy: int
    turns_at: int
    spotted_x: int = -WIDTH


class Flea(NamedTuple):
    """Its position and speed, and whether it has taken its first hit."""

    x: int
    y: int
    speed: int
    wounded: bool = False


class Scorpion(NamedTuple):
    """Its position and its step."""

    x: int
    y: int
    dx: int


@dataclass(slots=True)
class World:
    """A run while one step changes it. Every field but ``cues`` holds an immutable value.

    Attributes:
        started: The first event.
        tuning: The difficulty's numbers.
        name: The player's name.
        chance: The key of the run's stream of chance.
        cues: What the present step has to tell.
        lives: Including the one in play.
        x: The player's position.
        y: The player's position.
        mushrooms: One byte for each cell; see ``mushroom``.
        over: Whether the run has finished or was ended.
        draws: How many numbers have been drawn from the stream.
        input: What the player holds; see ``inputs``.
        run_up: For how many ticks keys have been moving the player.
        safe_until: The tick at which the player can be hurt again.
        loaded_at: The tick from which the player can fire again.
        shots_fired: For the statistics, as is ``shots_hit``.
        wave_at: The tick at which the next wave enters, or 0 while one is under way.
        repair_from: The next cell to repair after a death, or -1.
        side_head_at: The tick of the next head from the side, or 0 while none is due.
        side_heads: How many have come in this wave.
        spider_at: The tick of the next spider; likewise ``scorpion_at``.
    """

    started: RunStarted
    tuning: Tuning
    name: str
    chance: int
    cues: list[Cue]
    lives: int
    x: int
    y: int
    mushrooms: bytes
    over: bool = False
    tick: int = 0
    draws: int = 0
    input: int = 0
    score: int = 0
    level: int = 1
    run_up: int = 0
    safe_until: int = 0
    loaded_at: int = 0
    shots_fired: int = 0
    shots_hit: int = 0
    wave_at: int = 0
    repair_from: int = -1
    side_head_at: int = 0
    side_heads: int = 0
    spider_at: int = 0
    scorpion_at: int = 0
    shots: tuple[Point, ...] = ()
    centipedes: tuple[Centipede, ...] = ()
    spider: Spider | None = None
    flea: Flea | None = None
    scorpion: Scorpion | None = None

    @property
    def invulnerable(self) -> bool:
        """Whether the player has just lost a life, and cannot lose another."""
        return self.tick < self.safe_until

    def roll(self, below: int) -> int:
        """Draw the run's next number in ``range(below)``."""
        self.draws += 1
        return draw(self.chance, self.draws, below)

    def cue(self, kind: str, x: int, y: int, value: int = 0) -> None:
        """Tell whoever watches that something happened here."""
        self.cues.append(Cue(self.tick, kind, x, y, value))

    def award(self, points: int, kind: str, x: int, y: int) -> None:
        """Add points for something that happened here, and the extra life they may bring."""
        self.cue(kind, x, y, points)
        earned = (self.score + points) // POINTS_PER_LIFE > self.score // POINTS_PER_LIFE
        self.score += points
        if earned and self.lives < MOST_LIVES_BY_POINTS:
            self.lives += 1
            self.cue("life", self.x, self.y, self.lives)

    def sealed(self) -> "State":
        """Make this world immutable, and return it as a state."""
        self.cues = []
        self.__class__ = State
        return cast("State", self)


_every_field = attrgetter(*(field.name for field in fields(World)))


class State(World):
    """A world that can no longer change: all that anything outside a step ever sees."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a state is immutable; change {name} in its working copy")

    def working_copy(self) -> World:
        """Return a world that starts out the same."""
        world = World(*_every_field(self))
        world.cues = []
        return world
