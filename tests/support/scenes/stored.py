"""The stored matches that the scenes show."""

from functools import reduce
from random import Random

from core.hangman.letters import ALPHABET
from tests.support.league import COMPUTER, won

FAMILY = ("Charlotte", "Oma", "Opa", "Mama", "Papa")
TWO = ["yellow:human:Oma", "red:clever"]
FOUR = ["yellow:human:Oma", "green:random", "red:human:Papa", "black:clever"]
SIX = [
    "yellow:human:Mama",
    "black:clever",
    "blue:human:Opa",
    "red:random",
    "green:human:Charlotte",
    "purple:random",
]
REVIEWED = 7
"""The place, among the stored tables, of one that was played badly and to a win."""
ALL_RULES = {"must_capture": True, "backward_capture": True, "barriers": True}


def played(match, commands):
    """Let bots play this many commands, and on until a human has a choice or the match is over."""
    rules, state, given = match.game.rules, match.state, []
    while not rules.is_over(state) and (
        match.length + len(given) < commands or len(state.moves) < 2 or not state.player.is_human
    ):
        given.append(match.game.bots["clever"](state))
        state = reduce(rules.evolve, rules.decide(state, given[-1]), state)
    match.do_all(given)
    return match


def flown(run, ticks):
    """Let the autopilot play up to this tick."""
    while not run.over and run.length < ticks:
        run.do(run.suggest("autopilot"))
        run.advance(3)
    return run


def play_a_season(store):
    """Store a dozen won matches of the family, and one of somebody who plays alone."""
    chance = Random(11)
    won(store, "Ida", COMPUTER)
    for _ in range(12):
        won(store, *chance.sample(FAMILY, chance.choice((3, 4, 4)))).end()


def fill(store):
    """Store the matches that the scenes show: the last three started are unfinished."""
    play_a_season(store)
    for misses in (2, 0, 6, 4, 1, 6, 3, 2):
        match = store.new("hangman", {"name": "Charlotte"})
        wrong = [letter for letter in ALPHABET if letter not in match.state.letters]
        for letter in [*wrong[:misses], *match.state.letters]:
            if not match.over:
                match.do(f"guess {letter}")
    for name, ticks in (("Papa", 600), ("Oma", 300), ("Charlotte", 900), ("Player", 450)):
        flown(store.new("centipede", {"name": name}), ticks).end()
    flown(store.new("centipede", {"name": "Charlotte"}, seed=2), 3000).flush()
    reviewed = store.new("madn", {"players": FOUR}, seed=8)
    while not reviewed.state.done:
        reviewed.do(reviewed.suggest("random"))
    reviewed.end()
    for name in ("Oma", "Papa", "Oma", "Charlotte"):
        match = store.new("madn", {"players": [f"yellow:human:{name}", f"red:human:{name}"]})
        played(match, 10_000)
    played(store.new("madn", {"players": TWO}, seed=3), 60)
    played(store.new("madn", {"players": SIX, **ALL_RULES}, seed=5), 420).rename("Zu sechst")
    played(store.new("madn", {"players": FOUR}, seed=11), 380).rename("Sonntagsrunde")


def stored_table(ui, index):
    return ui.app.store.load(ui.app.store.matches("madn")[index].id)
