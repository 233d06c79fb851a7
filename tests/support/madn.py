"""The given, when and then of the MÄDN tests.

Unless a test seats others, yellow plays red on the cross board with a real die. Red's A is
yellow's position 20, so red's position p is the square of yellow's p + 20 (modulo 40).
"""

from core.madn.board import STAR
from core.registry.games import game_named
from core.turns.match import TurnMatch
from tests.support.journal import ListJournal

B = -1
IN_THE_YARD = [B, B, B, B]


def start(journal=None, seed=1, **options):
    """Return an unsaved match with these options."""
    journal = journal or ListJournal()
    return TurnMatch.start(game_named("madn"), journal, options, seed=seed, seed_chosen=False)


def seated(*colours, **options):
    """Return a match of humans with a real die, before the opening."""
    return start(players=[f"{colour}:human" for colour in colours], dice="manual", **options)


def given(turn="yellow", **arguments):
    """Return a match in a position: colours name their pieces, other keywords are options."""
    position = {colour: arguments.pop(colour) for colour in STAR.colours if colour in arguments}
    if len(position) == 1:
        position = {"yellow": IN_THE_YARD, "red": IN_THE_YARD} | position
    return seated(*position, position=position, turn=turn, **arguments)


def when(match, *steps):
    """Play commands, where a number is a roll of the real die, and return the match."""
    for step in steps:
        match.do(f"roll {step}" if isinstance(step, int) else step)
    return match


def view(match):
    """Return the public JSON."""
    return match.game.view(match.state)


def pieces(match, colour):
    """Return a colour's positions."""
    return view(match)["pieces"][colour]


def waits_for(match):
    """Return the colour in turn and the phase."""
    return view(match)["turn"], view(match)["phase"]


def moves(match):
    """Return the moves on offer, none if the roll has lapsed."""
    return {
        choice for choice in match.game.rules.choices(match.state) if not choice.startswith("roll")
    }


def played_out(match, bot="clever"):
    """Let a bot play for everyone up to the first winner, in one write, and return the match."""
    rules, state, commands = match.game.rules, match.state, []
    while not state.done:
        commands.append(match.game.bots[bot](state))
        state = rules.evolve(state, *rules.decide(state, commands[-1]))
    match.do_all(commands)
    return match
