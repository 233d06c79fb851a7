"""The page's own words. Its scripts ask for them by key, and fill in the ``{fields}``."""

from core.support.language import _


def page_words() -> dict[str, str]:
    """Return each text by its key."""
    return {
        "connected": _("Connected"),
        "offline": _("No connection"),
        "offlineDetail": _("Trying again. Has the host opened this match, and is your Wi-Fi on?"),
        "hostLeft": _(
            "The match is over, and the host has probably left. The replay cannot run without"
            " them. You can close this page."
        ),
        "gone": _("This link has ended"),
        "goneDetail": _("The match is no longer shared. Ask the host for a new link."),
        "notStored": _("Your move could not be stored."),
        "notConfirmed": _("No answer came. If your move is missing, make it again."),
        "movedOn": _("The match has moved on in the meantime."),
        "notYourTurn": _("It is not your turn."),
        "watching": _("You are watching."),
        "computerSeat": _("The computer plays for you. The host can give your seat back."),
        "takenBack": _("The host has taken a move back."),
        "absent": _("… but they are away right now."),
        "menu": _("Menu"),
        "close": _("Close"),
        "language": _("Language"),
        "sound": _("Sound"),
        "on": _("On"),
        "off": _("Off"),
        "lastMoves": _("Last moves"),
        "noMoves": _("The moves will appear here."),
        "stayForMore": _("If the host goes straight on to another round, it opens here."),
        **_replay_words(),
        **_madn_words(),
        "letters": _("Letters"),
        "word": _("Word: {pattern}", pattern="{pattern}"),
        "blank": _("blank"),
        "hit": _("{letter}, in the word", letter="{letter}"),
        "miss": _("{letter}, not in the word", letter="{letter}"),
        "alreadyTried": _("You have already tried {letter}.", letter="{letter}"),
    }


def _replay_words() -> dict[str, str]:
    return {
        "replay": _("Replay"),
        "backToMatch": _("Back to the match"),
        "backToTurn": _("Your turn! Back to the match"),
        "first": _("To the beginning"),
        "earlier": _("One move back"),
        "play": _("Play the replay"),
        "pause": _("Pause"),
        "later": _("One move on"),
        "last": _("To the end"),
        "position": _("Position {position} of {length}", position="{position}", length="{length}"),
    }


def _madn_words() -> dict[str, str]:
    return {
        "board": _("The board"),
        "players": _("Players"),
        "you": _("you"),
        "yourColour": _("You play {colour}.", colour="{colour}"),
        "partner": _("in a team with {name}", name="{name}"),
        "pieces": _("Pieces: {squares}", squares="{squares}"),
        "roll": _("Roll the die"),
        "face": _("The die shows {die}", die="{die}"),
        "way": _("From {origin} to {target}", origin="{origin}", target="{target}"),
        "tapRinged": _("Tap one of the ringed pieces."),
        "tapDie": _("Roll the die first."),
        "twoPieces": _("Two pieces can go there. Tap the piece."),
        "twoWays": _("This piece can go both ways. Tap where it should go."),
        "houseRules": _("House rules"),
        "ranking": _("Ranking"),
        "moments": _("Moments"),
        "figures": _("In figures"),
        "sixes": _("Sixes"),
        "captures": _("Captures"),
        "sentBack": _("Sent back"),
    }
