"""A data folder with every type of event, people, links, a typed list and unusual settings."""

from contextlib import closing
from pathlib import Path

from core.people.avatars import Avatar
from eventstore.store import EventStore
from eventstore.userdata.invitations import Invitations
from eventstore.userdata.settings import Settings
from eventstore.userdata.typed_lists import save_typed_list, typed_list_path
from spielkiste import Box, Match, open_box

SETTINGS = Settings(
    language="de",
    volume=35,
    pace="fast",
    reduced_motion=True,
    play_forced_moves=False,
    table_mode=True,
    names=["Jörg", "Ада"],
    games={
        "centipede": {"difficulty": "hard"},
        "hangman": {"name": "Ада", "aids_by_name": {"Ада": {"misses": 10, "balloons": True}}},
    },
    window_size=[1024, 600],
    sharing_address="127.0.0.1",
    sharing_port=8766,
)
_TEAMS = {"yellow": "Oma", "green": "Papa", "red": "Mia", "black": "Ben"}


def play_samples(folder: Path) -> dict[str, str]:
    """Play the matches into a folder, and return their ids by a name for their files."""
    with open_box(folder) as box:
        samples = _madn(box) | _variants(box) | _centipede(box) | _hangman(box) | _aids(box)
        ids = {name: match.id for name, match in samples.items()}
        teams = samples["madn-teams"]
        loser = next(
            name for colour, name in _TEAMS.items() if colour == teams.view()["ranking"][-1]
        )
    with closing(EventStore(folder)) as store:
        store.load(ids["madn"]).star(True)
        _sort_out_people(store, loser)
    invitations = Invitations(folder)
    invitations.invite(ids["madn-teams"], _TEAMS)
    invitations.lead_on(ids["madn-teams"], ids["madn-rematch"])
    invitations.invite(ids["hangman-duel"], ["guesser"])
    save_typed_list(typed_list_path(folder, "Küche"), "Löffel;spoon\nGabel;fork\n".encode())
    return ids


def _sort_out_people(store: EventStore, loser: str) -> None:
    # Match files know no merges, so these are of names without a high score: another box then
    # shows the same scores.
    store.people.rename(loser, "Großtante")
    store.people.rename("Lotte", "Großtante")
    store.people.rename("Emil", "Großtante")
    store.people.split("Emil")
    store.people.tell_apart("Emil", "emil")
    store.people.choose_avatar("Jörg", Avatar("teal", "fish"))


def _madn(box: Box) -> dict[str, Match]:
    finished = box.new("madn", players=["yellow:human:Jörg", "red:human:Ада"])
    while not finished.over:
        finished.do(finished.suggest("clever"))
    finished.rename(title="Sonntag „Finale“")

    colours = ("yellow", "green", "red", "black", "blue", "purple")
    six = box.new("madn", seed=7, players=[f"{colour}:human" for colour in colours])
    for _command in range(200):
        six.do(six.suggest("random"))
    six.undo()
    six.seat("green", "clever")

    given = box.new(
        "madn",
        players=["yellow:human", "red:human"],
        dice="manual",
        position={"yellow": [-1, 3, 18, 42], "red": [-1, -1, 1, 30]},
        turn="yellow",
        three_rolls=False,
        no_goal_jump=False,
        must_capture=True,
        backward_capture=True,
        barriers=True,
    )
    given.do("roll 3")
    given.do(given.choices()[-1])
    given.end()
    return {"madn": finished, "madn-six": six, "madn-given": given, "madn-fork": finished.fork(50)}


def _variants(box: Box) -> dict[str, Match]:
    players = [f"{colour}:human:{name}" for colour, name in _TEAMS.items()]
    teams = box.new("madn", players=players, teams=True, head_start=2)
    while not teams.over:
        teams.do(teams.suggest("clever"))

    rematch = box.new(
        "madn",
        players=players,
        head_start={"red": 2, "black": 1},
        first="red",
        safe_start=True,
        start_in_yard=True,
    )
    for _command in range(60):
        rematch.do(rematch.suggest("random"))
    rematch.seat("green", "human", "Lotte")
    rematch.seat("black", "strong")
    rematch.seat("black", "human", "Emil")
    fresh = rematch.fork(30, fresh=True)
    fresh.do(fresh.suggest("random"))
    return {"madn-teams": teams, "madn-rematch": rematch, "madn-fresh-fork": fresh}


def _centipede(box: Box) -> dict[str, Match]:
    ended = box.new("centipede", difficulty="hard")
    for _step in range(300):
        if not ended.over:
            ended.do(ended.suggest("autopilot"))
            ended.advance(5)
    if not ended.over:
        ended.end()
    ended.rename(name="Jörg")

    race = box.new("centipede", seed=3, name="Ада", ghost=ended.id)
    race.do("aim 40 230 fire")
    race.advance(345)
    return {"centipede": ended, "centipede-race": race}


def _hangman(box: Box) -> dict[str, Match]:
    drawn = box.new("hangman", list="en", name="Jörg")
    given_up = drawn.fork(0)
    given_up.end()
    for letter in dict.fromkeys(given_up.view()["word"].lower()):
        drawn.do(f"guess {letter}")

    typed = box.new("hangman", word="Größe", name="Ада")
    typed.do("guess ß")
    typed.do("guess x")
    return {"hangman": drawn, "hangman-fork": given_up, "hangman-typed": typed}


def _aids(box: Box) -> dict[str, Match]:
    child = box.new(
        "hangman",
        list="de",
        name="emil",
        misses=10,
        clues=True,
        hints=True,
        topic="animals",
        short=True,
        capitals=True,
        balloons=True,
    )
    child.do("hint")
    child.end()

    practice = box.new("hangman", list="de", name="emil", practice="missed")
    duel = {"setter": "Jörg", "rounds": 2, "found": [True]}
    set_word = box.new("hangman", word="Brücke", clue="über den Fluss", name="Ада", duel=duel)
    set_word.do("guess e")
    return {"hangman-child": child, "hangman-practice": practice, "hangman-duel": set_word}
