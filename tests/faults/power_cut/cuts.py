"""Cuts the power at points of a record, and judges what is left.

A milestone is the folder at an acknowledgement, with nothing lost. After a cut, everything has to
be as at the last milestone or as at the next.
"""

import random
from enum import Enum
from typing import NamedTuple

from tests.faults.power_cut.disk import Acknowledge, Sync
from tests.faults.power_cut.sight import UNREADABLE, plain_files, visible_files

_LUCK = (0.1, 0.5, 0.9, 1)
_AT_LEAST = 300


class Harm(Enum):
    """What a cut can do."""

    LOST = "is not there, or is as it was before an acknowledged step"
    HALF = "is neither the old version nor the new one"
    DAMAGED = "does not open, or does not verify"


class Cut(NamedTuple):
    """A power cut after so many operations, and how much of what is unsynced survives it."""

    position: int
    luck: float
    seed: int


def cuts_in(record):
    """Return cuts at every position, in rounds until there are enough, the most telling first.

    Those are the loss of all that is unsynced after each acknowledgement, and then the cuts just
    before a sync, where the most is at stake.
    """
    chance, operations = random.Random(1), record.operations
    cuts = [Cut(position, 0, 0) for position in _acknowledged(record)]
    while len(cuts) < _AT_LEAST:
        positions = chance.sample(range(1, len(operations)), len(operations) - 1)
        positions.sort(key=lambda position: not isinstance(operations[position], Sync))
        cuts += [Cut(at, chance.choice(_LUCK), chance.getrandbits(32)) for at in positions]
    return cuts


class Judge:
    """Knows a record's milestones, and has checked that they hold what was promised."""

    def __init__(self, record, viewer):
        self._record = record
        self._viewer = viewer
        self._positions = _acknowledged(record)
        self._milestones = [record.disk_at(position).tree() for position in [0, *self._positions]]
        self._sights = [viewer.look_at(tree) for tree in self._milestones]
        promised = {}
        for step, position in enumerate(self._positions, 1):
            promised |= record.operations[position - 1].promise
            facts = self._sights[step].facts
            # A count holds only until the next match.
            assert promised.pop("matches", facts["matches"]) == facts["matches"]
            assert {name: facts.get(name) for name in promised} == promised
            before, after = map(visible_files, self._milestones[step - 1 : step + 1])
            assert before != after, f"Step {step} has stored nothing."

    def harm_of(self, cut):
        """Return what a cut has harmed, and how."""
        disk = self._record.disk_at(cut.position)
        tree = disk.tree_after_cut(random.Random(cut.seed), cut.luck)
        done = sum(position <= cut.position for position in self._positions)
        # Right after an acknowledgement, the next step has not begun.
        latest = done if cut.position in self._positions else done + 1
        return {
            **_harm_to_box(self._viewer.look_at(tree), self._sights[: latest + 1], done),
            **_harm_to_files(tree, self._milestones[: latest + 1], done),
        }


def _acknowledged(record):
    numbered = enumerate(record.operations, 1)
    return [position for position, operation in numbered if isinstance(operation, Acknowledge)]


def _harm_to_box(sight, milestones, done):
    harm = {}
    for name, found in sight.parts.items():
        versions = [milestone.parts[name] for milestone in milestones]
        if found == UNREADABLE and found not in versions[done:]:
            harm[name] = Harm.DAMAGED
        elif found not in versions[done:]:
            harm[name] = Harm.LOST if found in versions else Harm.HALF
    return harm | {str(fault): Harm.DAMAGED for fault in sight.faults}


def _harm_to_files(tree, milestones, done):
    found, files = plain_files(tree), [plain_files(milestone) for milestone in milestones]
    harm = {}
    for path, data in found.items():
        versions = [milestone.get(path) for milestone in files]
        if data not in versions[done:]:
            harm[str(path)] = Harm.LOST if data in versions else Harm.HALF
    # A step may move a file aside before it puts another in its place, but not lose it on the way.
    contents = set(visible_files(tree).values())
    old, new = visible_files(milestones[done]), files[-1]
    for path, data in old.items():
        kept = data in new.values()
        replaced = path in files[done] and path in new and path not in found
        if data not in contents and (kept or replaced):
            harm.setdefault(str(path), Harm.LOST)
    return harm
