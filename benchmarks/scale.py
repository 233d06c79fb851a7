"""What the screens and commands ask of the store, with 10,000 matches beside 100."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import date
from functools import partial

from benchmarks.harness.disk import folder_on_disk
from benchmarks.harness.family import new_match
from benchmarks.harness.figure import Figure
from benchmarks.harness.seasons import WINNING_MOVE, about_to_be_won, play_seasons
from benchmarks.harness.timing import in_turns
from core.realtime.match import RealTimeMatch
from core.registry.games import GAMES
from eventstore.projections.search import Query
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE

_REACH = 1.3
_NAMES = ("Oma", "Papa")
_WINS = 40
_PAGE = 25
_TWO_FRAMES = 2 / 60

_Act = Callable[[EventStore], object]


def measure() -> Iterator[Figure]:
    """Yield each question's median time with many matches, against that with few."""
    yield from _lists_and_scores()
    yield from _league()


def _lists_and_scores() -> Iterator[Figure]:
    home_slots = dict.fromkeys(GAMES, 3)
    questions: dict[str, _Act] = {
        "Home screen": lambda box: box.last_played(home_slots),
        "List the newest 50": lambda box: box.matches(limit=50),
        "A page of the list": lambda box: box.find(Query(), _PAGE),
        "A page of one game": lambda box: box.find(Query("madn"), _PAGE),
        "A page of one person": lambda box: box.find(Query(person=_NAMES[0]), _PAGE),
        "A page of favourites": lambda box: box.find(Query(starred=True), _PAGE),
        "High scores": lambda box: [box.high_scores(game) for game in GAMES],
        "Statistics": _statistics,
        "Resume": lambda box: box.load(box.unfinished("madn", 1)[0].id),
    }
    with _boxes(_play_all_games) as boxes:
        for name, question in questions.items():
            yield _compared(name, question, boxes)
        yield _fruitless_search(boxes[0])


def _fruitless_search(box: EventStore) -> Figure:
    """Time the slowest search: one that reads every match's words and finds nothing."""
    (seconds,) = in_turns(50, partial(box.find, Query(text="nowhere"), _PAGE))
    return Figure(
        "A search that finds nothing, 10,000 matches",
        f"{1000 * seconds:.1f} ms",
        f"two frames, {1000 * _TWO_FRAMES:.0f} ms",
        seconds <= _TWO_FRAMES,
    )


def _league() -> Iterator[Figure]:
    month = date.today().replace(day=1)
    year = month.replace(month=1)
    with _boxes(play_seasons) as boxes:
        latest = {box: box.matches(limit=1)[0].id for box in boxes}
        questions: dict[str, _Act] = {
            "League of this month": lambda box: box.league(month),
            "League of this year": lambda box: box.league(year),
            "League of all time": lambda box: box.league(),
            "The change by one match": lambda box: box.league_change(latest[box]),
            "The league's screen": partial(_league_screen, year),
        }
        for name, question in questions.items():
            yield _compared(name, question, boxes)
        waiting = {box: [about_to_be_won(box, number) for number in range(_WINS)] for box in boxes}
        yield _compared(
            "Storing a win", lambda box: waiting[box].pop().do(WINNING_MOVE), boxes, _WINS
        )


def _compared(name: str, act: _Act, boxes: list[EventStore], rounds: int = 200) -> Figure:
    ours, peers = in_turns(rounds, *(partial(act, box) for box in boxes))
    return Figure.of_times(f"{name}, 10,000 matches", ours, peers, "100 matches", _REACH)


def _statistics(box: EventStore) -> object:
    return [box.statistics(game, box.names_with_statistics(game)[0]) for game in GAMES]


def _league_screen(year: date, box: EventStore) -> object:
    leader = box.league(year).table[0].name
    others = box.high_scores("madn"), box.names_with_statistics("madn")
    return box.matches(limit=1), box.people.roster(), others, box.statistics("madn", leader)


@contextmanager
def _boxes(fill: Callable[[EventStore, int], None]) -> Iterator[list[EventStore]]:
    """Yield a box on disk with 10,000 matches, and one with 100."""
    with ExitStack() as stack:
        boxes = []
        for count in (10_000, 100):
            folder = stack.enter_context(folder_on_disk())
            # Filled in memory, where 100,000 commits take seconds.
            with closing(EventStore(None)) as box:
                fill(box, count)
                box.back_up(folder / DATABASE_FILE)
            boxes.append(stack.enter_context(closing(EventStore(folder))))
        yield boxes


def _play_all_games(box: EventStore, count: int) -> None:
    """Store this many short matches of all games, a tenth unfinished and a quarter starred."""
    for number in range(count - 1):
        _play_briefly(box, number)
    latest = new_match(box)
    for _command in range(300):
        latest.do(latest.suggest("random"))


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
    match.star(number % 4 == 0)
    if number % 10 and not match.over:
        match.end()
