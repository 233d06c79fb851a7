"""The league's figures as people read them."""

from fractions import Fraction

import pytest

from core.league.wording import decimal, signed


@pytest.mark.parametrize(
    ("figure", "places", "written"), [("13/8", 1, "1.6"), ("5/4", 1, "1.3"), ("3", 2, "3.00")]
)
def test_a_half_is_rounded_up(figure, places, written):
    assert decimal(Fraction(figure), places) == written


def test_exactly_par_has_no_sign():
    assert [signed(Fraction(thirds, 3)) for thirds in (2, 0, -1)] == ["+0.67", "0.00", "−0.33"]
