"""The reasons for a refusal that do not depend on the game."""

from core.support.errors import Reason
from core.support.language import N_


class MatchReason(Reason):
    """Why a match or a session did not do what was asked."""

    MATCH_OVER = N_("This match is over.")
    OUT_OF_DATE = N_("The match has moved on in the meantime.")
    NOT_YOUR_TURN = N_("It is not your turn.")
    COMPUTER_SEAT = N_("The computer plays this seat.")
    PERSON_TO_ACT = N_("Nothing plays itself here: a person is to act.")
    UNKNOWN_COMMAND = N_("{command!r} is not a command. Try: {legal}")
    NOTHING_TO_UNDO = N_("There is no move to take back: only a person's choice can be.")
    NOTHING_TO_REDO = N_("Nothing has been taken back since the last move.")
    NO_SEATS = N_("This game has no seats to hand over.")
    NO_FRESH_CHANCE = N_("This game draws all its chance at the start, so a copy cannot get new.")
    NO_BOTS = N_("{game} has no computer players.")
    UNKNOWN_BOT = N_("There is no bot {bot!r}. Try {bots}.")
    NO_TICKS = N_("{game} is played in turns, so it has no ticks.")
    UNKNOWN_POSITION = N_("There is no position {position!r}: this match runs from 0 to {length}.")
    ILLEGAL_START = N_("No match can begin like this.")
    ILLEGAL_MOVE = N_("This move is not legal here.")
    ILLEGAL_EVENT = N_("The rules do not allow this event here.")
