"""The course of a run: waves, levels, heads from the side, and losing a life."""

from core.centipede import centipede, mushroom, scorpion, spider
from core.centipede.field import COLUMNS, TICKS_PER_SECOND, WIDTH, ZONE_ROW
from core.centipede.state import World

PIECES = 12
INVULNERABLE_TICKS = 2 * TICKS_PER_SECOND

_SHORTEST_CHAIN = 4
_BREAK_TICKS = 75
_REPAIR_TICKS = 4
_SHORTEST_SIDE_HEAD_WAIT = 90
_SIDE_HEAD_WAIT_STEP = 12


def begin(world: World) -> None:
    """Put a wave on the top rows: one chain, and single heads for the rest of its pieces."""
    tuning, levels_done = world.tuning, world.level - 1
    length = max(PIECES - levels_done // tuning.levels_per_head, _SHORTEST_CHAIN)
    speed = min(tuning.crawl + tuning.crawl_gain * levels_done, centipede.TOP_SPEED)
    across = 1 if world.roll(2) else -1
    chains = [centipede.lay(world, (COLUMNS // 2 + 4 * across, 0), across, length, speed)]
    free = list(range(2, COLUMNS - 2, 3))
    for _head in range(PIECES - length):
        column = free.pop(world.roll(len(free)))
        across = 1 if world.roll(2) else -1
        chains.append(centipede.lay(world, (column, 1), across, 1, centipede.TOP_SPEED))
    world.centipedes = tuple(chains)
    world.wave_at = 0
    spider.rest(world)
    scorpion.rest(world)
    world.cue("wave", WIDTH // 2, 0, world.level)


def wait(world: World) -> None:
    """Pass a tick between two waves: mushrooms are repaired, and then the next one begins."""
    if world.repair_from >= 0:
        if world.tick % _REPAIR_TICKS == 0:
            mushroom.repair_next(world)
    elif world.tick >= world.wave_at:
        begin(world)


def next_level(world: World) -> None:
    """Finish a level."""
    world.level += 1
    _take_a_break(world)
    mushroom.top_up(world)
    world.cue("level", world.x, world.y, world.level)


def lose_life(world: World) -> None:
    """Take a life. The wave starts again, or the run is over."""
    world.lives -= 1
    world.cue("death", world.x, world.y, world.lives)
    if world.lives:
        world.safe_until = world.tick + INVULNERABLE_TICKS
        world.repair_from = 0
        _take_a_break(world)
    else:
        world.over = True
        world.cue("over", world.x, world.y, world.score)


def send_side_head(world: World) -> None:
    """Let a head into the player's zone, on the side away from the player, if there is room."""
    if sum(chain.length for chain in world.centipedes) < PIECES:
        column, across = (0, 1) if world.x >= WIDTH // 2 else (COLUMNS - 1, -1)
        head = centipede.lay(world, (column, ZONE_ROW), across, 1, centipede.TOP_SPEED)
        world.centipedes += (head,)
        world.side_heads += 1
    ticks = centipede.FIRST_SIDE_HEAD_WAIT - _SIDE_HEAD_WAIT_STEP * world.side_heads
    world.side_head_at = world.tick + max(ticks, _SHORTEST_SIDE_HEAD_WAIT)


def _take_a_break(world: World) -> None:
    world.centipedes = ()
    world.spider = world.flea = world.scorpion = None
    world.side_head_at = world.side_heads = 0
    world.wave_at = world.tick + _BREAK_TICKS
