"""What Centipede remembers between runs: the difficulty and the player's name."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from core.centipede.tuning import DIFFICULTIES
from core.centipede.wording import difficulty_name
from core.engine.rules import Json
from core.registry.games import game_named
from core.support.errors import Refused
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.choices import Choice

if TYPE_CHECKING:
    from ui_kivy.toolkit.stack import Shell

GAME = "centipede"


def next_options(shell: "Shell") -> Json:
    """Return the options of the next run: the remembered ones, unless those are broken."""
    game = game_named(GAME)
    try:
        started = game.start(0, shell.settings.games.get(GAME, {}))
    except Refused:
        started = game.start(0, {})
    return game.options(game.initial(started))


def remember(shell: "Shell", options: Mapping[str, object]) -> None:
    """Keep these options for the next run."""
    shell.settings.games[GAME] = {**next_options(shell), **options}
    shell.save_settings()


def difficulty_choice(shell: "Shell", rect: Rect, then: Callable[[], None]) -> Choice[str]:
    """Return the control that sets the next run's difficulty, and then calls back."""

    def choose(difficulty: str) -> None:
        remember(shell, {"difficulty": difficulty})
        then()

    names = {str(difficulty): difficulty_name(difficulty) for difficulty in DIFFICULTIES}
    return Choice(rect, "difficulty", names, next_options(shell)["difficulty"], choose)
