"""Centipede situations to test the rules on, and runs to test the engine with."""

import random

from core.centipede import inputs, mushroom
from core.centipede.centipede import lay
from core.centipede.field import COLUMNS, PIXEL
from core.realtime.match import RealTimeMatch
from core.registry.games import game_named
from tests.support.journal import ListJournal

GAME = game_named("centipede")
NEVER = 10**9


def opening(seed=1, **options):
    """Return the state before the first tick."""
    return GAME.rules.initial(GAME.rules.start(seed, options))


def changed(state, **fields):
    """Return a state with these fields replaced."""
    world = state.working_copy()
    for name, value in fields.items():
        setattr(world, name, value)
    return world.sealed()


def chain(column, row, length=1, across=1, speed=PIXEL):
    """Return a straight centipede with its head on this cell at tick 0."""
    return lay(opening(), (column, row), across, length, speed)


# It never moves, so a level lasts for as long as a test needs.
BYSTANDER = chain(0, 0, length=1, speed=0)


def bare(*chains, seed=1, difficulty="normal", **fields):
    """Return a field with only these chains and the bystander, where nothing is due to enter."""
    quiet = {
        "mushrooms": mushroom.EMPTY_FIELD,
        "centipedes": (*chains, BYSTANDER),
        "spider_at": NEVER,
        "scorpion_at": NEVER,
    }
    return changed(opening(seed, difficulty=difficulty), **quiet | fields)


def mushrooms(*cells, value=mushroom.WHOLE):
    """Return a field's mushrooms, from their columns and rows."""
    field = bytearray(mushroom.EMPTY_FIELD)
    for column, row in cells:
        field[row * COLUMNS + column] = value
    return bytes(field)


def after(state, ticks, command=None):
    """Return the state some ticks later, with this input from now on."""
    return GAME.rules.advance(state, {0: inputs.parse(command)} if command else {}, ticks)[0]


def course(state, ticks, command=None):
    """Return the state after each of some ticks."""
    return [state := after(state, 1, command) for _ in range(ticks)]


def until(state, condition, command=None, limit=2000):
    """Return the first later state that meets a condition."""
    for _ in range(limit):
        if condition(state := after(state, 1, command)):
            return state
    raise AssertionError(f"nothing like it happened within {limit} ticks")


def pieces(state):
    """Return how many segments are alive."""
    return sum(chain.length for chain in state.centipedes)


def new_run(journal=None, seed=1, **options):
    """Return a run on a journal in memory."""
    return RealTimeMatch.start(GAME, journal or ListJournal(), options, seed=seed, seed_chosen=True)


def fly(run, ticks, every=2):
    """Let the autopilot play a run, or a match of the public API, for some ticks."""
    end = run.length + ticks
    while run.length < end and not run.over:
        run.do(run.suggest("autopilot"))
        run.advance(min(every, end - run.length))
    return run


def any_command(picker: random.Random):
    """Return keys, or a place to aim at that may lie outside the field."""
    if picker.random() < 0.5:
        return picker.choice(inputs.KEY_COMMANDS)
    return f"aim {picker.randrange(-40, 280)} {picker.randrange(180, 280)} fire"
