"""What the screens and commands ask of the store, with 10,000 matches beside 100."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness.family import new_match
from benchmarks.harness.figure import Figure
from benchmarks.harness.timing import in_turns
from core.realtime.match import RealTimeMatch
from core.registry.games import GAMES
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE

_REACH = 1.3
_NAMES = ("Oma", "Papa")


def measure() -> Iterator[Figure]:
    """Yield each question's median time with many matches, against that with few."""
    questions: dict[str, Callable[[EventStore], object]] = {
        "Home screen": lambda box: [box.unfinished(game, 3) for game in GAMES],
        "List the newest 50": lambda box: box.matches(limit=50),
        "High scores": lambda box: [box.high_scores(game) for game in GAMES],
        "Statistics": _statistics,
        "Resume": lambda box: box.load(box.unfinished("madn", 1)[0].id),
    }
    with ExitStack() as stack:
        many, few = (_filled(stack, count) for count in (10_000, 100))
        for name, question in questions.items():
            ours, peers = in_turns(200, partial(question, many), partial(question, few))
            yield Figure(
                f"{name}, 10,000 matches",
                f"{1000 * ours:.2f} ms ({ours / peers:.2f} x)",
                f"at most {_REACH} x",
                ours <= _REACH * peers,
                peer=f"100 matches {1000 * peers:.2f} ms",
            )


def _statistics(box: EventStore) -> object:
    return [box.statistics(game, box.names_with_statistics(game)[0]) for game in GAMES]


def _filled(stack: ExitStack, count: int) -> EventStore:
    """Return a box on disk with this many short matches of all games, a tenth unfinished."""
    folder = Path(stack.enter_context(TemporaryDirectory()))
    # Filled in memory, where 100,000 commits take seconds.
    with closing(EventStore(None)) as box:
        for number in range(count - 1):
            _play_briefly(box, number)
        latest = new_match(box)
        for _command in range(300):
            latest.do(latest.suggest("random"))
        box.back_up(folder / DATABASE_FILE)
    return stack.enter_context(closing(EventStore(folder)))


def _play_briefly(box: EventStore, number: int) -> None:
    game, name = list(GAMES)[number % 3], _NAMES[number % 2]
    options: dict[str, dict[str, object]] = {
        "madn": {"players": [f"yellow:human:{name}", "red:random"]}
    }
    match = box.new(game, options.get(game, {"name": name}))
    if game == "centipede":
        match.do("keys fire")
        RealTimeMatch.require(match).advance(30)
    else:
        for _command in range(6):
            match.do(match.game.rules.choices(match.state)[0])
    if number % 10 and not match.over:
        match.end()
