"""What the turn card says during each activity."""

from typing import NamedTuple

from core.madn.board import Colour
from core.madn.evolve import TRIES_FOR_A_SIX, has_three_tries, initial
from core.madn.moves import SIX
from core.madn.names import display_name
from core.madn.ranking import ranking
from core.madn.reasons import why_forced
from core.madn.state import State
from core.madn.wording import seat_name, win_sentence
from core.support.language import _
from ui_kivy.madn.play.director import Activity

_LONGEST_NAME = 12


class Prompt(NamedTuple):
    """The turn card's content.

    Attributes:
        colour: Whose card it is.
        headline: Whose turn it is.
        detail: What to do, or what is happening.
        note: Something worth pointing out, or empty.
        face: The die's face; None while it is still to be rolled.
        inviting: Whether a tap on the card does something.
    """

    colour: Colour
    headline: str
    detail: str = ""
    note: str = ""
    face: int | None = None
    inviting: bool = False


def prompt_for(activity: Activity, state: State, before: State, by_keys: bool = False) -> Prompt:
    """Return the prompt for a state; ``before`` is the state of the last command."""
    if activity in (Activity.OVER, Activity.CHEERING):
        first = ranking(state)[0]
        way = _("Space shows the ranking.") if by_keys else _("Tap for the ranking.")
        detail = way if activity is Activity.OVER else ""
        headline = win_sentence(state) if state.done else _("Match ended")
        return Prompt(state.table.colours[first], headline, detail, face=state.die or None)
    if activity is Activity.LAPSING:
        detail, note = _after_lapse(before, state)
        return _turn_of(before)._replace(detail=detail, note=note, face=state.die)
    prompt = _turn_of(state)
    if activity is Activity.HELD:
        return prompt._replace(
            detail=_("Press Space to continue.") if by_keys else _("Tap to continue."),
            inviting=True,
        )
    if activity in (Activity.TUMBLING, Activity.MOVING):
        return prompt
    if state.phase == "move":
        return prompt._replace(detail=_move_detail(activity, state), note=_move_note(state))
    if activity is Activity.THINKING:
        return prompt._replace(detail=_("The computer rolls."), note=_roll_note(state))
    manual = state.table.setup.dice == "manual"
    built_in = _("Space rolls the die.") if by_keys else _("Tap the die.")
    detail = _("Roll your die. What does it show?") if manual else built_in
    return prompt._replace(detail=detail, note=_roll_note(state), inviting=True)


def _short_name(state: State, seat: int) -> str:
    # Otherwise a long name would push the rest of the sentence off the card.
    name = seat_name(state, seat)
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def _turn_of(state: State) -> Prompt:
    headline = _("{name}'s turn", name=_short_name(state, state.turn))
    return Prompt(state.player.colour, headline, face=state.die if state.phase == "move" else None)


def _roll_note(state: State) -> str:
    if state.phase == "opening":
        if state.rolls >= len(state.players):
            return _("A tie: the highest roll again.")
        return _("The highest roll starts.")
    if has_three_tries(state):
        return _("Try {number} of {tries} for a 6.", number=state.tries + 1, tries=TRIES_FOR_A_SIX)
    if state.moves_for != state.turn and (state.die, state.roller) != (SIX, state.turn):
        return _("Rolls for {colour}.", colour=display_name(state.table.colours[state.moves_for]))
    if state.pieces == initial(state.table.setup).pieces:
        # Nothing has moved yet, so a 6 on the die is the one that won the opening.
        return ""
    return _("A 6: roll again!") if (state.die, state.roller) == (SIX, state.turn) else ""


def _move_detail(activity: Activity, state: State) -> str:
    if not state.player.is_human:
        return _("The computer moves.")
    if len(state.moves) > 1:
        return _("Choose a piece.")
    return (
        _("Only one move is possible.")
        if activity is Activity.THINKING
        else _("Tap the ringed piece.")
    )


def _move_note(state: State) -> str:
    if len(state.moves) == 1:
        return why_forced(state) if state.player.is_human else ""
    partner = state.table.partners[state.moves_for]
    victims = [m.victim for m in state.moves if m.victim is not None and m.victim != partner]
    if victims and state.player.is_human:
        return _("You can capture {name}.", name=_short_name(state, victims[-1]))
    return ""


def _after_lapse(before: State, after: State) -> tuple[str, str]:
    if before.phase == "opening":
        starter = _("{name} starts!", name=_short_name(after, after.turn))
        return _("Rolled a {die}.", die=after.die), starter if after.phase == "roll" else ""
    if after.tries:
        return _("No 6."), _("Another try.")
    return _("No move is possible."), _("A 6: roll again!") if after.die == SIX else ""
