"""What somebody knows of a deck's cards, and which of them practice asks next."""

from collections.abc import Sequence
from typing import NamedTuple

ANSWERS_KEPT = 5

# How many other cards come before one that was just missed, and before one found once since.
_GAP_AFTER_MISS = 2
_GAP_AFTER_RECOVERY = 6


class Answer(NamedTuple):
    """Whether the player with this stored name knew the card of a finished match."""

    name: str
    deck: str
    card: str
    knew: bool


class Recall(NamedTuple):
    """How one person has done with one card.

    Attributes:
        card: The card.
        answers: Whether they knew it, the last ``ANSWERS_KEPT`` times; the latest is last.
        match: The id of the latest of those matches.
    """

    card: str
    answers: tuple[bool, ...]
    match: str

    @property
    def known(self) -> bool:
        """Whether they knew it the last time."""
        return self.answers[-1]

    @property
    def recovered(self) -> bool:
        """Whether they knew it the last time, but not the time before."""
        return self.answers[-2:] == (False, True)


def due(recalls: Sequence[Recall]) -> str | None:
    """Return the card that is to be repeated now, if any, given all with the latest last."""
    missed = (one.card for one in recalls[:-_GAP_AFTER_MISS] if not one.known)
    recovered = (one.card for one in recalls[:-_GAP_AFTER_RECOVERY] if one.recovered)
    return next(missed, None) or next(recovered, None)


def longest_missed(recalls: Sequence[Recall]) -> str | None:
    """Return the missed card that has waited longest, if any, given all with the latest last."""
    return next((one.card for one in recalls if not one.known), None)
