"""Over whole matches: most have moments, no kind is in all, and each is where it says."""

from collections import Counter

import pytest

from core.madn.board import seatings
from core.madn.moments import kinds
from core.madn.moments.labels import labels
from core.madn.moments.selection import moments_of
from core.madn.moments.wording import tell
from tests.support.madn import played_out, start

TABLES = [(2, {}), (3, {"head_start": 2}), (4, {"head_start": 2, "teams": True})]
SEEDS = range(25)


@pytest.fixture(scope="module")
def matches():
    """Matches with their moments."""
    played = [
        played_out(start(seed=seed, players=[f"{c}:human" for c in seatings(count)[0]], **options))
        for count, options in TABLES
        for seed in SEEDS
    ]
    return [(match, moments_of(match.timeline)) for match in played]


def test_nearly_every_match_has_a_moment_and_every_kind_is_special(matches):
    assert sum(bool(moments) for _match, moments in matches) >= 0.95 * len(matches)
    assert max(len(moments) for _match, moments in matches) == 3
    seen = Counter(type(moment) for _match, moments in matches for moment in moments)
    assert set(seen) == set(kinds.MatchMoment.__args__)
    assert max(seen[kinds.Comeback], seen[kinds.PhotoFinish]) < len(matches) / 3


def test_a_moment_begins_at_the_step_of_the_replay_before_its_number(matches):
    for match, moments in matches:
        positions = match.replay_positions()
        for moment in moments:
            assert positions[moment.number - 1] == moment.position
            assert str(moment.number) in tell(moment).detail


def test_the_labels_in_lists_agree_with_the_moments(matches):
    names = {kinds.PhotoFinish: "close", kinds.Comeback: "comeback"}
    for match, moments in matches:
        assert set(labels(match.timeline)) == {names[type(m)] for m in moments if type(m) in names}
