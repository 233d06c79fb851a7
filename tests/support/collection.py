"""A box with matches of all three games, and everything that can be read from one."""

from datetime import date

from core.hangman.letters import ALPHABET
from core.registry.games import GAMES
from eventstore.projections.search import Query

NAMES = ("Ada", "Jörg")


def madn(box, commands=60, name="Ada"):
    """Return a match in which both seats carry one name, so that this name wins."""
    match = box.new("madn", {"players": [f"yellow:human:{name}", f"red:human:{name}"]})
    return go_on(match, commands)


def hangman(box, name="Ada", finished=True):
    """Return a match with one miss, which is won unless it is left unfinished."""
    match = box.new("hangman", {"name": name})
    miss = next(letter for letter in ALPHABET if letter not in match.state.letters)
    for letter in [miss, *dict.fromkeys(match.state.letters)][: None if finished else 2]:
        match.do(f"guess {letter}")
    return match


def centipede(box, ticks=330, name="Ada"):
    """Return an unfinished run."""
    return go_on(box.new("centipede", {"name": name}), ticks // 10)


def unfinished(box, game):
    """Return a match of a game that has begun and can go on."""
    return (
        hangman(box, finished=False)
        if game == "hangman"
        else {"madn": madn, "centipede": centipede}[game](box)
    )


def finished(box, game, name="Ada"):
    """Return a match of a game that enters the high scores."""
    if game == "hangman":
        return hangman(box, name)
    match = centipede(box, name=name) if game == "centipede" else madn(box, 0, name)
    while game == "madn" and not match.over:
        go_on(match, 1)
    if not match.over:
        match.end()
    return match


def go_on(match, steps, choice=0):
    """Play on: a command a step, and in a run ten ticks as well."""
    for _ in range(steps):
        if match.over:
            break
        if match.game.name == "centipede":
            match.do(match.suggest("autopilot"))
            match.advance(10)
        else:
            match.do(match.game.rules.choices(match.state)[choice])
    if match.game.name == "centipede":
        match.flush()
    return match


def views(match):
    """Return the title, and the view at the start, in between and at the end."""
    positions = (0, match.length // 2, max(0, match.length - 1), match.length)
    return match.title, [match.game.view(match.state_at(position)) for position in positions]


def answers(box):
    """Return every list, score and statistic as a function that reads it."""
    readings = {"list": box.matches, "list top": lambda: box.matches(limit=3)}
    readings |= {"league": box.league, "league since": lambda: box.league(date(2020, 5, 5))}
    readings |= {
        "list of a person": lambda: box.find(Query(person=NAMES[0]), 9).listings,
        "list searched": lambda: box.find(Query(text="jorg"), 9).listings,
    }
    for game in GAMES:
        readings |= {
            f"list {game}": lambda game=game: box.matches(game),
            f"list found in {game}": lambda game=game: box.find(Query(game), 3).listings,
            f"unfinished {game}": lambda game=game: box.unfinished(game, 2),
            f"scores {game}": lambda game=game: box.high_scores(game),
            f"names {game}": lambda game=game: box.names_with_statistics(game),
            f"statistics {game}": lambda game=game: [box.statistics(game, n) for n in NAMES],
        }
    return readings


def read_all(box):
    """Return every list, score and statistic."""
    return {name: read() for name, read in answers(box).items()}
