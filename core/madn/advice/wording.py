"""The reason for a hint, and for calling a move a mistake, in a sentence."""

from collections.abc import Sequence

from core.madn.advice.merits import Kind, merit_of
from core.madn.advice.reach import Attack
from core.madn.board import YARD
from core.madn.state import Move, State
from core.madn.wording import victim_name
from core.support.language import _, ngettext


def hint_sentence(state: State, move: Move, brief: bool = False) -> str:
    """Recommend a move, which the board highlights; ``brief`` is for where room is short."""
    others = [other for other in state.moves if other != move]
    if not others:
        return _("Move the highlighted piece: it is the only one that can.")
    reason = why_good(state, move, others)
    if brief:
        return _("This one {reason}.", reason=reason)
    return _("Move the highlighted piece: it {reason}.", reason=reason)


def mistake_sentence(state: State, best: Move, played: Move) -> str:
    """Say which move would have been better than the one played, and why."""
    reason = why_good(state, best, [played])
    if best.origin == played.origin:
        return _("The other way was better: the piece {reason}.", reason=reason)
    if best.origin > played.origin:
        return _("A piece further ahead was better: it {reason}.", reason=reason)
    return _("A piece further back was better: it {reason}.", reason=reason)


def why_good(state: State, move: Move, others: Sequence[Move]) -> str:
    """Return what a move has over others, as the end of the sentence "This piece ..."."""
    kind, attack = merit_of(state, move, others)
    if attack is not None:
        return _about_a_rival(kind, attack, victim_name(state, attack.rival))
    return {
        Kind.HITS_PARTNER: _("hits its own team, but that costs least"),
        Kind.SPARES_PARTNER: _("spares the team's other colour"),
        Kind.ENTERS_GOAL: _("gets into the goal"),
        Kind.BUILDS_BARRIER: _("builds a barrier"),
        Kind.KEEPS_BARRIER: _("leaves the barrier standing"),
        Kind.MAKES_ROOM: _("makes room in the goal"),
        Kind.NEARS_GOAL: _("gets within one roll of the goal"),
        Kind.LEADS: _("has the shorter way home"),
        Kind.LEAVES_LEADER_SAFE: _("catches up, while no rival can reach the one ahead"),
        Kind.CATCHES_UP: _("catches up with the one ahead"),
        Kind.GOES_FORWARD: _("gains ground instead of losing it"),
        Kind.GOES_BACK: _("captures backwards"),
    }[kind]


def _about_a_rival(kind: Kind, attack: Attack, name: str) -> str:
    match kind:
        case Kind.CAPTURES:
            return _("captures {name}", name=name)
        case Kind.CAPTURES_LEADER:
            return _("captures the piece of {name} that has come further", name=name)
        case Kind.ESCAPES:
            return _escape(attack, name)
        case Kind.AVOIDS:
            return _avoidance(attack, name)
        case Kind.CLOSES_IN:
            return _("gets within {squares} of {name}", squares=_squares(attack), name=name)
    return _("lets another lurk {squares} behind {name}", squares=_squares(attack), name=name)


def _escape(attack: Attack, name: str) -> str:
    if attack.move.origin == YARD:
        return _("leaves the square where a 6 brings {name} out", name=name)
    if attack.move.target < attack.move.origin:
        return _("escapes {name}, who could capture it backwards", name=name)
    return _("escapes {name}, {squares} behind", name=name, squares=_squares(attack))


def _avoidance(attack: Attack, name: str) -> str:
    if attack.move.origin == YARD:
        return _("saves another from landing where a 6 brings {name} out", name=name)
    if attack.move.target < attack.move.origin:
        return _("saves another from landing where {name} could capture backwards", name=name)
    return _(
        "saves another from landing {squares} in front of {name}",
        squares=_squares(attack),
        name=name,
    )


def _squares(attack: Attack) -> str:
    return ngettext("{count} square", "{count} squares", attack.squares)
