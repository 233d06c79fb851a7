"""MÄDN's rules and keys, as the help screen shows them."""

from core.madn.names import house_rule_wording
from core.madn.primer import primer
from core.support.language import _
from ui_kivy.registry.game_ui import Section


def rules_page() -> list[Section]:
    """Return the page in the current language."""
    return [
        *(Section(*part) for part in primer()),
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
                _("Each change in it is put down to a roll or a move: yours, or another's."),
                _("A win is skill if you had choices, and the moves brought more than the dice."),
                _("Your grade compares what your moves gave away with picking blindly."),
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
