"""A power cut loses nothing that was acknowledged, leaves no half file, and the box opens."""

import json
from collections import Counter
from typing import NamedTuple

import pytest

from tests.faults.power_cut.cuts import Harm, Judge, cuts_in
from tests.faults.power_cut.disk import read_tree, write_tree
from tests.faults.power_cut.recorder import Record, record
from tests.faults.power_cut.sight import Viewer
from tests.faults.power_cut.strace import trace
from tests.faults.power_cut.workloads import WORKLOADS

pytestmark = [pytest.mark.usefixtures("tracing"), pytest.mark.first_start]

SHIPPED = [(workload, "as shipped") for workload in WORKLOADS]
CONTROLS = {
    ("play", "no SQLite sync"): {Harm.LOST, Harm.DAMAGED},
    ("import", "no SQLite folder sync"): {Harm.LOST},
    ("export", "no Python sync"): {Harm.LOST, Harm.HALF},
    ("export", "no Python folder sync"): {Harm.LOST},
}
QUICK = ("first start", "export", "settings")
"""The workloads that run without ``--slow``."""

# Opening a folder is what takes time, so the short form stops after this many different ones.
SHORT_FORM = 8


class Run(NamedTuple):
    """A record, and the tree that the real program left."""

    record: Record
    end: dict


@pytest.fixture(scope="module")
def runs(tmp_path_factory, pytestconfig):
    wanted = WORKLOADS if pytestconfig.getoption("slow") else QUICK
    scratch = tmp_path_factory.mktemp("recorded").resolve()
    prepared = {}
    for prepare in {WORKLOADS[workload].prepare for workload in wanted}:
        folder = tmp_path_factory.mktemp(prepare.__name__)
        prepare(folder)
        prepared[prepare] = read_tree(folder)
    roots = {how: scratch / ", ".join(how) for how in [*SHIPPED, *CONTROLS] if how[0] in wanted}
    starts = {how: prepared[WORKLOADS[how[0]].prepare] for how in roots}
    for how, root in roots.items():
        write_tree(root, starts[how])
    plan = json.dumps([[str(root), *how] for how, root in roots.items()])
    calls = trace(scratch / "calls", "-m", "tests.faults.power_cut.program", plan)
    return {
        how: Run(record(calls, root, starts[how]), read_tree(root)) for how, root in roots.items()
    }


@pytest.fixture(scope="module")
def viewer(tmp_path_factory):
    return Viewer(tmp_path_factory.mktemp("viewed") / "root")


def test_the_whole_record_gives_the_real_folder_byte_for_byte(runs):
    for how, (recorded, end) in runs.items():
        assert recorded.disk_at(len(recorded.operations)).tree() == end != recorded.start, how


@pytest.mark.parametrize(
    "workload",
    [pytest.param(one, marks=() if one in QUICK else pytest.mark.slow) for one in WORKLOADS],
)
def test_no_cut_does_harm(runs, viewer, workload, full):
    recorded = runs[workload, "as shipped"].record
    judge = Judge(recorded, viewer)
    opened_before, made = viewer.opened, 0
    for cut in cuts_in(recorded):
        assert judge.harm_of(cut) == {}, cut
        made += 1
        if not full and viewer.opened - opened_before >= SHORT_FORM:
            break
    opened = viewer.opened - opened_before
    print(f"\n{workload}: {len(recorded.operations)} operations, {made} cuts, {opened} new folders")


@pytest.mark.parametrize(
    "how",
    [pytest.param(how, marks=() if how[0] in QUICK else pytest.mark.slow) for how in CONTROLS],
    ids=", ".join,
)
def test_without_syncing_the_cuts_do_harm(runs, viewer, how, full):
    recorded = runs[how].record
    judge, cuts = Judge(recorded, viewer), cuts_in(recorded)
    kinds, harmful = Counter(), 0
    for cut in cuts:
        harm = set(judge.harm_of(cut).values())
        kinds.update(harm)
        harmful += bool(harm)
        if not full and kinds.keys() >= CONTROLS[how]:
            break
    assert kinds.keys() >= CONTROLS[how]
    if full:
        counts = {kind.name: count for kind, count in kinds.items()}
        print(f"\n{', '.join(how)}: {harmful} of {len(cuts)} cuts did harm: {counts}")
