"""The league's figures as people read them."""

from fractions import Fraction

from core.support.language import current_language


def decimal(figure: Fraction) -> str:
    """Write a figure with two decimals, and the language's mark between them."""
    english = f"{float(figure):.2f}"
    return english.replace(".", ",") if current_language() == "de" else english


def signed(figure: Fraction, minus: str = "−") -> str:
    """Write wins above par with their sign; exactly par has none."""
    return ("+" if figure > 0 else minus if figure < 0 else "") + decimal(abs(figure))
