"""The player's shots."""

from core.centipede.collision import shot_hits
from core.centipede.field import PIXEL
from core.centipede.inputs import FIRE
from core.centipede.state import World

SPEED = 7 * PIXEL


def fire(world: World) -> None:
    """Fire if the button is held, the gun has reloaded, and another shot may be in flight."""
    if (
        world.input & FIRE
        and world.tick >= world.loaded_at
        and len(world.shots) < world.tuning.shots
    ):
        world.shots += ((world.x, world.y),)
        world.loaded_at = world.tick + world.tuning.reload
        world.shots_fired += 1
        world.cue("shot", world.x, world.y)


def fly(world: World) -> None:
    """Move every shot up; one that hits something or leaves the field is gone."""
    flying = []
    for x, y in world.shots:
        tip = y - SPEED
        if shot_hits(world, x, tip, y):
            world.shots_hit += 1
        elif tip >= 0:
            flying.append((x, tip))
    world.shots = tuple(flying)
