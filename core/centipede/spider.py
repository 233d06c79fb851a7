"""The spider: it zigzags across the lowest rows, and eats the mushrooms there."""

from core.centipede import mushroom
from core.centipede.field import CELL, HALF_CELL, HEIGHT, PIXEL, ROWS, WIDTH, cell_at, middle
from core.centipede.state import Spider, World

HIGHEST = middle(ROWS - 12)
LOWEST = HEIGHT - HALF_CELL

# The closer it is shot, the more it is worth: pixels above the player, and points.
_BOUNTIES = ((22, 900), (64, 600))
_LEAST_BOUNTY = 300


def move(world: World) -> None:
    """Move the spider, or let one enter when its time has come."""
    if world.spider is None:
        if world.tick >= world.spider_at:
            _enter(world)
        return
    x, y, across, dx, dy, turns_at, spotted_x = world.spider
    if world.tick >= turns_at:
        dx = across * abs(dy) if world.roll(3) else 0
        dy = dy if world.roll(3) else -dy
        turns_at = world.tick + 20 + world.roll(28)
    ahead, below, speed = (world.x - x) * across, world.y - y, abs(dy)
    if abs(world.x - spotted_x) < CELL and 0 < ahead <= abs(below):
        # It pounces on a player who has not moved; otherwise standing still and firing would win.
        dx = across * speed if ahead > abs(below) - speed else 0
        dy = speed if below > 0 else -speed
    if not HIGHEST <= y + dy <= LOWEST:
        dy = -dy
    x, y = x + dx, y + dy
    if 0 <= x < WIDTH:
        world.spider = Spider(x, y, across, dx, dy, turns_at, spotted_x)
        mushroom.eat(world, cell_at(x, y))
    else:
        rest(world)


def shoot(world: World, spider: Spider) -> None:
    """Kill the spider."""
    distance = abs(world.y - spider.y) // PIXEL
    points = next((points for near, points in _BOUNTIES if distance < near), _LEAST_BOUNTY)
    world.award(points, "spider", spider.x, spider.y)
    rest(world)


def rest(world: World) -> None:
    """Take the spider off the field, and set the time of the next."""
    world.spider = None
    world.spider_at = world.tick + world.tuning.spider_rest + world.roll(120)


def _enter(world: World) -> None:
    speed = PIXEL * (2 if world.score >= world.tuning.fast_spider_score else 1)
    across = 1 if world.roll(2) else -1
    x = 0 if across > 0 else WIDTH - 1
    # It enters well above the player's zone, so that it is seen before it can hurt.
    world.spider = Spider(x, HIGHEST, across, across * speed, speed, world.tick + 30, world.x)
    world.cue("spider enters", x, HIGHEST)
