"""MÄDN's rules and keys, as the help screen shows them."""

from core.madn.names import house_rule_wording
from core.support.language import _
from ui_kivy.registry.game_ui import Section


def rules_page() -> list[Section]:
    """Return the page in the current language."""
    return [
        Section(
            _("The aim"),
            [
                _(
                    "Take your four pieces from your yard (B) over your start square (A), once "
                    "round the board, and into your goal (a to d). The first to do so wins; the "
                    "others may play on for the places."
                ),
            ],
        ),
        Section(
            _("A turn"),
            [
                _("Everyone rolls once, and the highest roll starts. Play goes clockwise."),
                _("Roll, then move one piece exactly that far. If you can move, you have to."),
                _("You may jump over pieces, but not land on one of your own or go beyond d."),
                _("Land on someone else's piece, and it goes back to its yard. No square is safe."),
                _("A 6 brings a piece from the yard to A, and you roll again."),
                _("While pieces wait in your yard, your piece on A has to move first if it can."),
            ],
        ),
        Section(
            _("House rules"),
            [f"{name}: {explanation}" for name, explanation in house_rule_wording().values()],
        ),
        Section(
            _("Short matches and teams"),
            [
                _("With a head start, one or two of your pieces begin in the goal."),
                _("In teams, opposite colours win together. They can still capture each other."),
                _("Once your four pieces are home, you roll and move for your partner."),
            ],
        ),
        Section(
            _("Was it luck?"),
            [
                _("The review estimates everyone's chance of winning after every move."),
                _("Luck is how much your rolls changed your chance, compared with average rolls."),
                _("What you gave away is how much better the best moves would have left you."),
            ],
        ),
        Section(
            _("Touch and mouse"),
            [
                _("Tap the die to roll. Then tap a ringed piece, or the square it would reach."),
                _("The menu at the top right hands a seat to the computer, or ends the match."),
            ],
        ),
        Section(
            _("Keys"),
            [
                _("Space rolls, or plays the selected piece. Tab and the arrows select."),
                _("1 to 4 play the piece with that number. With a real die, 1 to 6 enter it."),
                _("Ctrl+Z takes a move back, Ctrl+Y redoes it, H hints, and Esc opens the menu."),
            ],
        ),
    ]
