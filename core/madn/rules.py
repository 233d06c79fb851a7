"""The rules of MÄDN as the engine calls them. ``decide`` and ``evolve`` hold the play itself."""

from collections.abc import Mapping

from core.engine.events import Batch, MetaEvent, PlayerNamed, SeatChanged, SeatRenamed
from core.engine.start_context import EMPTY_CONTEXT, StartContext
from core.madn.decide import choices, decide, next_die
from core.madn.events import DieRolled, PieceMoved, TableSet
from core.madn.evolve import evolve, initial
from core.madn.options import RULES_VERSION, current_options, known_colour, known_kind, set_table
from core.madn.refusals import MadnReason
from core.madn.state import State
from core.support.errors import Refused
from core.turns.rules import Holder, Turn, TurnKind, TurnRules


class MadnRules(TurnRules[State, TableSet]):
    """The rules of MÄDN. A seat is named by its colour."""

    version = RULES_VERSION
    event_types = (TableSet, DieRolled, PieceMoved)
    can_reseed = True

    initial = staticmethod(initial)
    decide = staticmethod(decide)
    evolve = staticmethod(evolve)
    choices = staticmethod(choices)
    options = staticmethod(current_options)

    def start(
        self, seed: int, options: Mapping[str, object], context: StartContext = EMPTY_CONTEXT
    ) -> TableSet:
        """Return the first event, with the table."""
        return set_table(seed, options)

    def is_over(self, state: State) -> bool:
        """Whether all sides but one are home, or the match was ended."""
        return state.phase == "over"

    def turn(self, state: State) -> Turn:
        """Return the colour that is to roll or to move."""
        if state.phase == "move":
            kind = TurnKind.CHOICE if len(state.moves) > 1 else TurnKind.FORCED
        else:
            kind = TurnKind.ENTRY if state.table.has_real_die else TurnKind.FINAL
        player = state.player
        return Turn(player.colour, kind, None if player.is_human else player.kind)

    def seats(self, state: State) -> dict[str, Holder]:
        """Return who holds each colour."""
        return {
            player.colour: Holder(player.name, None if player.is_human else player.kind)
            for player in state.players
        }

    def check_move(self, state: State, events: Batch) -> None:
        """Refuse an illegal move, and say so if it is a die that the seed does not give."""
        roll = events[0]
        if type(roll) is DieRolled and choices(state) == ["roll"] and roll.value != next_die(state):
            raise Refused.because(MadnReason.WRONG_DIE, shown=roll.value, due=next_die(state))
        super().check_move(state, events)

    def check_meta(self, state: State, event: MetaEvent) -> None:
        """Refuse an unknown seat or kind, and a solo player's name."""
        if isinstance(event, SeatChanged):
            known_colour(event.seat, state.table.colours)
            known_kind(event.kind)
        elif isinstance(event, SeatRenamed):
            known_colour(event.seat, state.table.colours)
        elif isinstance(event, PlayerNamed):
            raise Refused.because(MadnReason.NO_SOLO_PLAYER)
