"""MÄDN as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import cast

from core.engine.events import Batch, MetaEvent, PlayerNamed, SeatChanged, Started
from core.engine.rules import Game, Json, Result, Score
from core.engine.start_context import EMPTY_CONTEXT, StartContext
from core.madn import wording
from core.madn.bots import BOTS
from core.madn.decide import choices, decide, next_die
from core.madn.events import DieRolled, PieceMoved, TableSet
from core.madn.evolve import evolve, initial, ranking
from core.madn.names import display_name
from core.madn.options import RULES_VERSION, current_options, known_colour, known_kind, set_table
from core.madn.state import State
from core.madn.tally import tally
from core.support.errors import Refused
from core.support.language import _


class Madn(Game[State]):
    """The rules of MÄDN."""

    name = "madn"
    title = "MÄDN"
    rules_version = RULES_VERSION
    event_types = (TableSet, DieRolled, PieceMoved)
    bots = BOTS

    decide = staticmethod(decide)
    evolve = staticmethod(evolve)
    choices = staticmethod(choices)
    options = staticmethod(current_options)
    caption = staticmethod(wording.caption)
    describe = staticmethod(wording.describe)
    narrate = staticmethod(wording.narrate)
    tally = staticmethod(tally)
    display_name = staticmethod(display_name)

    def start(
        self, seed: int, options: Mapping[str, object], context: StartContext = EMPTY_CONTEXT
    ) -> Started:
        """Return the first event, with the table."""
        return set_table(seed, options)

    def initial(self, started: Started) -> State:
        """Return the state before the first roll."""
        return initial(cast("TableSet", started))

    def allow(self, state: State, event: MetaEvent) -> None:
        """Refuse an unknown seat or kind, and a solo player's name."""
        if isinstance(event, SeatChanged):
            known_colour(event.seat, state.table.colours)
            known_kind(event.kind)
        elif isinstance(event, PlayerNamed):
            raise Refused(_("MÄDN has no solo player to rename; give the match a title instead."))

    def check_move(self, state: State, events: Batch) -> None:
        """Refuse an illegal move, and say so if it is a die that the seed does not give."""
        roll = events[0]
        if (
            type(roll) is DieRolled
            and self.choices(state) == ["roll"]
            and roll.value != next_die(state)
        ):
            raise Refused(
                _(
                    "The die shows {shown}, but this match's die gives {due} here.",
                    shown=roll.value,
                    due=next_die(state),
                )
            )
        super().check_move(state, events)

    def can_return_to(self, state: State) -> bool:
        """Whether a human had a choice here."""
        return len(state.moves) > 1 and state.player.is_human

    def is_entry(self, state: State) -> bool:
        """Whether a human is to say what the real die shows."""
        rolling = state.phase in ("opening", "roll")
        return rolling and state.table.setup.dice == "manual" and state.player.is_human

    def outcome(self, state: State) -> tuple[Result, ...] | None:
        """Credit a win to the first player home, if a human holds that seat at the end."""
        if state.phase != "over":
            return None
        winners = [state.players[seat] for seat in state.done[:1]]
        return tuple(Result(winner.name, 1) for winner in winners if winner.is_human)

    def view(self, state: State) -> Json:
        """Return the public JSON."""
        colours = state.table.colours
        over = state.phase == "over"
        return {
            "game": self.name,
            "over": over,
            "phase": state.phase,
            "turn": None if over else colours[state.turn],
            "die": state.die if state.phase == "move" else None,
            "last_roll": [colours[state.roller], state.die] if state.rolls else None,
            "pieces": state.pieces_by_colour,
            "ranking": [colours[seat] for seat in ranking(state)],
        }

    def preview(self, state: State) -> Json:
        """Return the players, their pieces and how far the match has come."""
        return {
            "players": [[player.name, player.kind] for player in state.players],
            "pieces": state.pieces_by_colour,
            "rolls": state.rolls,
            "winner": state.players[state.done[0]].name if state.done else None,
        }

    def high_scores(self, history: Sequence[Score]) -> list[Score]:
        """Count the wins; the latest one set the figure."""
        return [Score(len(history), history[-1].match)]
