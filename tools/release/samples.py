"""Matches that between them hold every type of event, and settings unlike the defaults."""

from pathlib import Path

from eventstore.userdata.settings import Settings
from spielkiste import Box, Match, open_box

SETTINGS = Settings(
    language="de",
    volume=35,
    pace="fast",
    reduced_motion=True,
    play_forced_moves=False,
    table_mode=True,
    names=["Jörg", "Ада"],
    games={"centipede": {"difficulty": "hard"}},
    window_size=[1024, 600],
)


def play_samples(folder: Path) -> dict[str, str]:
    """Play the matches into a folder, and return their ids by a name for their files."""
    with open_box(folder) as box:
        samples = _madn(box) | _centipede(box) | _hangman(box)
        return {name: match.id for name, match in samples.items()}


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
        **{rule: not on for rule, on in six.options.items() if isinstance(on, bool)},
    )
    given.do("roll 3")
    given.do(given.choices()[-1])
    given.end()
    return {"madn": finished, "madn-six": six, "madn-given": given, "madn-fork": finished.fork(50)}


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
