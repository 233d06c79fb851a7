"""The options that set a match's table again."""

from core.madn.moments.steps import first_names
from core.madn.state import State
from core.turns.match import TurnMatch


def rematch_options(match: TurnMatch[State]) -> dict[str, object]:
    """Return the table as it was set, with its names as corrected, and from the beginning."""
    setup = match.state.table.setup
    names = first_names(match.timeline)
    players = tuple(
        player.model_copy(update={"name": name})
        for player, name in zip(setup.players, names, strict=True)
    )
    options = match.game.rules.options(match.state._replace(players=players))
    return {name: value for name, value in options.items() if name not in ("position", "turn")}
