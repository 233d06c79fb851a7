"""Whatever fills a message's fields, the message stays short and printable."""

from functools import reduce
from pathlib import Path

import pytest

from core.engine.refusals import MatchReason
from core.support.errors import Refused
from core.support.language import _, ngettext
from core.support.quoting import LINE, fill_in


class Unspeakable:
    """Has no ``repr``."""

    def __repr__(self):
        raise ValueError


UNWIELDY = {
    "letters": "x" * 20_000,
    "words": "x y/" * 20_000,
    "one long file name": "/home/" + "x" * 1000,
    "digits": 10**1000,
    "too many digits": 10**5000,
    "a list of those": [10**5000],
    "a million items": list(range(1_000_000)),
    "deep": reduce(lambda inner, _: [inner], range(5000), []),
    "controls": "a\x1b[2J\n\0\u202e\ud800",
    "no repr": Unspeakable(),
}


@pytest.mark.parametrize("field", ["{name!r}", "{name}", "{path}", "{cause}"])
@pytest.mark.parametrize("kind", UNWIELDY)
def test_a_field_takes_at_most_a_printable_line(field, kind):
    filled = fill_in(field, dict.fromkeys(("name", "path", "cause"), UNWIELDY[kind]))
    assert 0 < len(filled) <= LINE
    assert filled.isprintable()


def test_every_way_to_word_a_message_shortens_its_fields():
    refusal = Refused.because(MatchReason.UNKNOWN_POSITION, position=10**5000, length=3)
    expected = "There is no position <int of 16610 bits>: this match runs from 0 to 3."
    assert str(refusal) == refusal.args[0] == expected
    name = "a" + "x" * 20_000 + "z"
    assert _("{name}", name=name) == ngettext("{name}", "", 1, name=name)
    assert _("{name}", name=name) == f"a{'x' * 37}...{'x' * 37}z"


def test_ordinary_values_are_filled_in_as_python_does():
    message = "{{{name}}} {name!r} {value!r} {share:.1f}"
    fields = {"name": "Jö's 👩\u200d🚀", "value": [1, None], "share": 0.25}
    assert fill_in(message, fields) == message.format(**fields)


def test_a_real_path_stays_whole_even_within_a_cause():
    path = Path(*["x" * 255] * 15)
    cause = _("There is no file {path}.", path=path)
    assert _("It failed: {cause}", cause=cause) == f"It failed: There is no file {path}."
