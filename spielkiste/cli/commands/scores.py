"""``spielkiste scores``."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from core.engine.origin import labelled
from core.registry.games import game_named
from core.support.errors import Refused
from core.support.language import _, grouped
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import local_time, print_json, print_table, say
from spielkiste.cli.parameters import AsJson

if TYPE_CHECKING:
    from core.engine.game import Game
    from eventstore.projections.scores import HighScore


def scores(
    context: typer.Context,
    game_name: Annotated[str, typer.Argument(metavar="GAME", help="For example madn.")],
    difficulty: Annotated[
        str | None, typer.Option(metavar="D", help="Only this difficulty, if the game has them.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print a game's high scores, best first."""
    invocation: Invocation = context.obj
    game = game_named(game_name)
    if difficulty is not None and difficulty not in game.scoring.categories:
        raise Refused(_("{game} has no difficulty {name!r}.", game=game.title, name=difficulty))
    with invocation.open_store() as store:
        best = store.high_scores(game.name, difficulty)
        races = {score.match for score in best if store.listing(score.match).origin == "race"}
    if as_json:
        print_json([_data(score, score.match in races) for score in best])
    elif best:
        titles = ("", _("Name"), _("Score"), _("Difficulty"), _("Played"), _("ID"))
        rows = (
            (f"{place}.", *_cells(game, score, score.match in races))
            for category in game.scoring.categories or ("",)
            for place, score in enumerate((one for one in best if one.category == category), 1)
        )
        print_table(titles, rows, numeric={0, 2})
    else:
        say(_("There are no high scores yet."))


def _data(score: "HighScore", is_race: bool) -> dict[str, object]:
    return {
        "name": score.name,
        "score": score.points,
        "match": score.match,
        "played": score.time.isoformat(timespec="seconds"),
        **({"difficulty": score.category, "race": is_race} if score.category else {}),
    }


def _cells(game: "Game[Any]", score: "HighScore", is_race: bool) -> tuple[str, ...]:
    name = labelled(game.wording.display_name(score.name), "race" if is_race else "", ranks=True)
    category = score.category and game.wording.category_name(score.category)
    return name, grouped(score.points), category, local_time(score.time), score.match
