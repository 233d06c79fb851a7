"""The options that set a match's table again."""

from core.madn.moments.steps import first_names
from core.madn.state import State
from core.turns.match import TurnMatch


def rematch_options(match: TurnMatch[State], with_guests: bool = False) -> dict[str, object]:
    """Return the table as it was set, with its names as corrected, and from the beginning.

    Args:
        match: The finished match.
        with_guests: Whether it is shared. Whoever has taken over a seat then keeps it.
    """
    setup = match.state.table.setup
    names = first_names(match.timeline)
    players = tuple(
        last if with_guests and last.is_human else first.model_copy(update={"name": name})
        for first, name, last in zip(setup.players, names, match.state.players, strict=True)
    )
    options = match.game.rules.options(match.state._replace(players=players))
    return {name: value for name, value in options.items() if name not in ("position", "turn")}
