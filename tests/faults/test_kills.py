"""A killed program loses no acknowledged move, and leaves no half move, import or migration."""

import json

from tests.support.store import program


def test_kills_at_random_moments_of_play_import_and_migration(tmp_path, full, pytestconfig):
    kills = 1000 if full else 12 if pytestconfig.getoption("slow") else 3
    with program(tmp_path, f"from tests.faults.killer import main; main(folder, {kills})") as run:
        printed, _ = run.communicate()
    assert run.returncode == 0
    print(printed)
    counts = json.loads(printed)
    assert counts["play"] + counts["take_in"] + counts["migrate"] == kills
