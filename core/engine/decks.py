"""Drawing from a deck across matches, so that no card comes again until the deck is used up."""

from collections.abc import Iterable
from typing import NamedTuple


class Draw(NamedTuple):
    """The card that a match began with, from a deck that then had ``size`` cards."""

    deck: str
    card: str
    size: int


def round_after(draws: Iterable[Draw], earlier: Iterable[str] = ()) -> list[str]:
    """Return the cards of the present round, the latest last, given those before these draws.

    A round lasts until a card is repeated, which also holds for a deck that has been edited. But
    an imported match or a chosen seed can repeat a card early, and that ends nothing.
    """
    cards = dict.fromkeys(earlier)
    for _deck, card, size in draws:
        if card in cards and len(cards) >= size:
            cards.clear()
        cards.pop(card, None)
        cards[card] = None
    return list(cards)
