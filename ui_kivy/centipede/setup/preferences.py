"""What Centipede remembers between runs: the difficulty and the player's name."""

from collections.abc import Callable, Mapping

from core.centipede.tuning import DIFFICULTIES
from core.centipede.wording import difficulty_name
from core.engine.rules import Json
from core.registry.games import game_named
from core.support.errors import Refused
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.choices import Choice

GAME = "centipede"


def next_options(app: AppContext) -> Json:
    """Return the options of the next run: the remembered ones, unless those are broken."""
    game = game_named(GAME)
    try:
        started = game.rules.start(0, app.settings.games.get(GAME, {}))
    except Refused:
        started = game.rules.start(0, {})
    return game.rules.options(game.rules.initial(started))


def run_options(app: AppContext) -> Json:
    """Return the options to start a run with: the player may have been renamed meanwhile."""
    options = next_options(app)
    return {**options, "name": app.store.people.current().resolve(options["name"])}


def remember(app: AppContext, options: Mapping[str, object]) -> None:
    """Keep these options for the next run."""
    app.settings.games[GAME] = {**next_options(app), **options}
    app.settings_keeper.save()


def difficulty_choice(app: AppContext, rect: Rect, then: Callable[[], None]) -> Choice[str]:
    """Return the control that sets the next run's difficulty, and then calls back."""

    def choose(difficulty: str) -> None:
        remember(app, {"difficulty": difficulty})
        then()

    names = {str(difficulty): difficulty_name(difficulty) for difficulty in DIFFICULTIES}
    return Choice(rect, "difficulty", names, next_options(app)["difficulty"], choose)
