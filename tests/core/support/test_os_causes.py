"""The system's causes, in a German message."""

import errno

from core.support.language import speaking
from core.support.os_causes import cause_of


def test_a_usual_cause_is_translated_and_a_rare_one_keeps_the_systems_words():
    with speaking("de"):
        assert cause_of(OSError(errno.ENOSPC, "No space left")) == "Der Datenträger ist voll"
        assert cause_of(OSError(errno.EXDEV, "Cross-device link")) == "Cross-device link"
        assert cause_of(OSError("odd")) == "odd"
