"""Plays on for the computers without storing anything, so that any thread may do it."""

from core.engine.rules import StateT
from core.support.progress import Progress, no_progress
from core.turns.timeline import TurnTimeline

# Nobody knows how long a match will take. After this many commands, half is reported as done.
_HALFWAY = 300


def computers_commands(
    timeline: TurnTimeline[StateT], progress: Progress = no_progress
) -> list[str]:
    """Return the commands that the bots would give until the end, or until a person is in turn."""
    game, state = timeline.game, timeline.state
    commands: list[str] = []
    while not game.rules.is_over(state) and (bot := game.rules.turn(state).bot) is not None:
        commands.append(game.bots[bot](state))
        for event in game.rules.decide(state, commands[-1]):
            state = game.rules.evolve(state, event)
        progress(len(commands) / (len(commands) + _HALFWAY))
    return commands
