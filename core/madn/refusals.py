"""The reasons for which the rules of MÄDN refuse a command."""

from core.support.errors import Reason
from core.support.language import N_


class MadnReason(Reason):
    """Why a roll, a move or a change of seats is not possible."""

    ROLL_FIRST = N_("Roll the die first.")
    MOVE_FIRST = N_("The die shows {die}: move a piece first.")
    REAL_DIE = N_("This table uses a real die: say what it shows, from 'roll 1' to 'roll 6'.")
    BUILT_IN_DIE = N_("This table uses the built-in die: say just 'roll'.")
    WRONG_DIE = N_("The die shows {shown}, but this match's die gives {due} here.")

    NO_PIECE = N_("The player in turn has no piece on position {position}.")
    NEEDS_SIX = N_("It takes a 6 to bring a piece out.")
    CLEAR_START = N_("The piece on A has to leave first.")
    BRING_OUT = N_("A 6 has to bring a new piece out.")
    MUST_CAPTURE = N_("You can capture, so you have to.")
    BEYOND_GOAL = N_("That would take the piece beyond the end of the goal.")
    OWN_PIECE = N_("One of your own pieces stands there.")
    GOAL_JUMP = N_("No piece may jump over another in the goal.")
    BARRIER = N_("A barrier blocks the way.")
    SAFE_START = N_("A piece on its own A is safe.")

    NO_BACKWARD_CAPTURE = N_("Capturing backwards is not among this match's house rules.")
    BACK_OFF_TRACK = N_("A piece goes backwards only on the track, and never onto or past its A.")
    BACK_WITHOUT_CAPTURE = N_("A piece goes backwards only to capture.")

    UNKNOWN_COLOUR = N_("There is no colour {colour!r} here. Try {known}.")
    UNKNOWN_KIND = N_("There is no kind of player {kind!r}. Try {known}.")
    NO_SOLO_PLAYER = N_("MÄDN has no solo player to rename; give the match a title instead.")
