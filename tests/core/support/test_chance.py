"""Chance is a pure function, the same on every Python."""

from core.support.chance import draw, stream


def test_draw_gives_the_reference_values_of_splitmix64():
    assert [draw(0, index, 1 << 64) for index in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_seeds_and_purposes_have_streams_of_their_own():
    keys = {stream(seed, purpose) for seed in range(-50, 50) for purpose in ("dice", "bot")}
    assert len(keys) == 200
