"""Matches that rank and end as a test wants, played with a real die."""

from core.madn.board import board_for
from core.registry.games import game_named

COMPUTER = None
SEATINGS = {
    2: ("yellow", "red"),
    3: ("yellow", "blue", "green"),
    4: ("yellow", "green", "red", "black"),
    5: ("yellow", "black", "blue", "red", "green"),
    6: ("yellow", "black", "blue", "red", "green", "purple"),
}


def table(store, *names, seed=None, **options):
    """Return a short match with these names in table order; COMPUTER seats one."""
    players = [
        f"{colour}:random" if name is COMPUTER else f"{colour}:human:{name}"
        for colour, name in zip(SEATINGS[len(names)], names, strict=True)
    ]
    short = {"dice": "manual", "head_start": 2, "start_in_yard": True, "three_rolls": False}
    return store.new("madn", {"players": players, "first": "yellow", **short, **options}, seed)


def bring_home(match, seat=0):
    """Let a seat's side run home, while all others roll ones in their yards."""
    rules, state, commands = game_named("madn").rules, match.state, []
    side = state.table.side_of(seat)
    while seat not in state.done:
        commands.append(_command(state, side))
        for event in rules.decide(state, commands[-1]):
            state = rules.evolve(state, event)
    match.do_all(commands)
    return match


def won(store, *names, **options):
    """Return a match that the first name has won. The others follow in their order."""
    return bring_home(table(store, *names, **options))


def _command(state, side):
    if state.phase == "move":
        return state.moves[-1].command
    if state.turn not in side:
        return "roll 1"
    track = board_for(len(state.players)).track
    own = state.pieces[state.moves_for]
    front = max(position for position in own if position < track)
    left = track + 3 - sum(position >= track for position in own) - front
    if front < 0:
        return "roll 6"
    return f"roll {left if left <= 5 else min(5, track - 1 - front)}"
