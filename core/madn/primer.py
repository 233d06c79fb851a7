"""How MÄDN is played, in the few sentences that every front end's help begins with."""

from core.support.language import _


def primer() -> list[tuple[str, list[str]]]:
    """Return the headings, each with its paragraphs."""
    return [
        (
            _("The aim"),
            [
                _(
                    "Take your four pieces from your yard (B) over your start square (A), once "
                    "round the board, and into your goal (a to d). The first to do so wins; the "
                    "others may play on for the places."
                ),
            ],
        ),
        (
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
    ]
