"""What the turn card says during each activity."""

from typing import NamedTuple

from core.madn.board import Colour
from core.madn.notes import after_lapse, move_note, roll_note
from core.madn.ranking import ranking
from core.madn.state import State
from core.madn.wording import seat_name, win_sentence
from core.support.language import _
from ui_kivy.madn.play.director import Activity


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
        detail, note = after_lapse(before, state)
        return _turn_of(before)._replace(detail=detail, note=note, face=state.die)
    prompt = _turn_of(state)
    if activity is Activity.HELD:
        return prompt._replace(
            detail=_("Press Space to continue.") if by_keys else _("Tap to continue."),
            inviting=True,
        )
    if activity in (Activity.TUMBLING, Activity.MOVING):
        return prompt
    if activity is Activity.AWAITING:
        return prompt._replace(detail=_("Playing on a phone."), note=_("Tap to step in."))
    if state.phase == "move":
        return prompt._replace(detail=_move_detail(activity, state), note=move_note(state))
    if activity is Activity.THINKING:
        return prompt._replace(detail=_("The computer rolls."), note=roll_note(state))
    manual = state.table.setup.dice == "manual"
    built_in = _("Space rolls the die.") if by_keys else _("Tap the die.")
    detail = _("Roll your die. What does it show?") if manual else built_in
    return prompt._replace(detail=detail, note=roll_note(state), inviting=True)


def _turn_of(state: State) -> Prompt:
    headline = _("{name}'s turn", name=seat_name(state, state.turn))
    return Prompt(state.player.colour, headline, face=state.die if state.phase == "move" else None)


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
