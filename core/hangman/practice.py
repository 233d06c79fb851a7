"""Vocabulary practice: the words that somebody has missed come again sooner."""

from collections.abc import Sequence

from core.engine.recall import Recall, due, longest_missed
from core.hangman.events import Practice
from core.support.errors import Refused
from core.support.language import _


class NothingMissedError(Refused):
    """Only missed words were to be practised, and the list has none."""

    def __init__(self) -> None:
        super().__init__(_("None of the words that this list has now is a missed one."))


def practice_of(option: object) -> Practice:
    """Return the value of the option ``practice``, or raise Refused."""
    if isinstance(option, bool):
        return "all" if option else ""
    if option == "missed":
        return "missed"
    raise Refused(_("The option practice takes true, false or “missed”."))


def practice_option(practice: Practice) -> bool | str:
    """Return the option that ``practice_of`` reads as this."""
    return "missed" if practice == "missed" else bool(practice)


def repetition(practice: Practice, recalls: Sequence[Recall], size: int) -> str | None:
    """Return the word that comes again now, or None if it is time for a new one.

    Args:
        practice: Whether the whole list is practised, or only the missed words.
        recalls: The list's words that the player has had, the latest last.
        size: How many words the list has.

    Raises:
        NothingMissedError: Only missed words are wanted, and there is none.
    """
    if practice == "missed":
        if (word := longest_missed(recalls)) is None:
            raise NothingMissedError
        return word
    if len(recalls) < size:
        return due(recalls)
    return due(recalls) or recalls[0].card
