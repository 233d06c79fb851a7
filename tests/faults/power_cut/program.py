"""The program that is recorded: it runs workloads, as shipped or with some syncing turned off.

One process runs them all, because starting Python takes longer than most of them.
"""

import json
import os
import stat
import sys
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import patch

from eventstore.sqlite import database
from tests.faults.power_cut.recorder import acknowledgements_of
from tests.faults.power_cut.workloads import WORKLOADS


def _synchronous(level):
    return patch.object(database, "PRAGMAS", (*database.PRAGMAS, f"synchronous={level}"))


def _fsync_only(wanted):
    real = os.fsync
    return patch("os.fsync", lambda file: real(file) if wanted(os.fstat(file).st_mode) else None)


SYNCING = {
    "as shipped": nullcontext(),
    "no SQLite sync": _synchronous("OFF"),
    # Unlike EXTRA, this does not sync the folder once the journal is deleted.
    "no SQLite folder sync": _synchronous("FULL"),
    "no Python sync": _fsync_only(lambda _mode: False),
    "no Python folder sync": _fsync_only(stat.S_ISREG),
}


def run(root, workload, syncing):
    with SYNCING[syncing], acknowledgements_of(root).open("wb", buffering=0) as acknowledgements:
        for promise in WORKLOADS[workload].steps(root):
            acknowledgements.write(json.dumps(promise).encode() + b"\n")


if __name__ == "__main__":
    for folder, *how in json.loads(sys.argv[1]):
        run(Path(folder), *how)
