"""The league's figures as people read them."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from core.support.language import current_language


def decimal(figure: Fraction, places: int = 2) -> str:
    """Write a figure with the language's decimal mark. A half is rounded up, as at school."""
    exact = Decimal(figure.numerator) / figure.denominator
    english = str(exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP))
    return english.replace(".", ",") if current_language() == "de" else english


def signed(figure: Fraction, minus: str = "−") -> str:
    """Write wins above par with their sign; exactly par has none."""
    return ("+" if figure > 0 else minus if figure < 0 else "") + decimal(abs(figure))
