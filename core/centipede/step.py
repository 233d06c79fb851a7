"""The step that runs all parts. Live play, replay and import share it."""

from collections.abc import Mapping

from core.centipede import centipede, flea, mushroom, player, projectile, scorpion, spider, waves
from core.centipede.collision import player_is_touched
from core.centipede.events import RunStarted
from core.centipede.field import COLUMNS, PLAYER_BOTTOM, middle
from core.centipede.state import State, World
from core.centipede.tuning import TUNINGS
from core.realtime.rules import Cue
from core.support.chance import stream


def initial(started: RunStarted) -> State:
    """Return the state before the first tick."""
    world = World(
        started=started,
        tuning=TUNINGS[started.rules][started.difficulty],
        name=started.name,
        chance=stream(started.seed, "field"),
        cues=[],
        lives=started.lives,
        x=middle(COLUMNS // 2),
        y=PLAYER_BOTTOM,
        mushrooms=mushroom.EMPTY_FIELD,
    )
    mushroom.top_up(world)
    waves.begin(world)
    return world.sealed()


def advance(state: State, inputs: Mapping[int, int], ticks: int) -> tuple[State, list[Cue]]:
    """Play this many ticks, or until the run is over, on a private copy of the state."""
    world = state.working_copy()
    world.input = inputs.get(0, world.input)
    for played in range(1, ticks + 1):
        if world.over:
            break
        _tick(world)
        if played in inputs:
            world.input = inputs[played]
    cues = world.cues
    return world.sealed(), cues


def _tick(world: World) -> None:
    world.tick += 1
    player.move(world)
    projectile.fire(world)
    if world.wave_at:
        projectile.fly(world)
        waves.wait(world)
        return
    centipede.crawl(world)
    spider.move(world)
    flea.move(world)
    scorpion.move(world)
    projectile.fly(world)
    # In this order, the last kill ends the level before a side head or a touch can spoil it.
    if not world.centipedes:
        waves.next_level(world)
    elif world.tick >= world.safe_until and player_is_touched(world):
        waves.lose_life(world)
    elif world.tick == world.side_head_at:
        waves.send_side_head(world)
