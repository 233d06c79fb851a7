"""Of two programs on one match one wins each move, and the other is told and catches up."""

import json
from contextlib import closing

from eventstore.store import EventStore
from tests.support import collection
from tests.support.store import output, program

RIVAL = """
    import json
    from core.support.errors import Conflict
    box = EventStore(folder)
    print("ready", flush=True)
    input()
    match = box.load(box.import_match(folder / "match.spiel").id)
    print("loaded", flush=True)
    input()
    won, conflicts = [], 0
    while not match.over and len(won) + conflicts < {attempts}:
        try:
            match.do(match.suggest("random"))
            won.append(match.length)
        except Conflict:
            conflicts += 1
    print(json.dumps([won, conflicts]))
"""


def test_two_programs_import_one_file_and_race_through_its_match(tmp_path, full):
    with closing(EventStore(None)) as elsewhere:
        match = collection.madn(elsewhere, 0)
        elsewhere.export_match(match.id, tmp_path / "match.spiel")
    rivals = [program(tmp_path, RIVAL.format(attempts=500 if full else 30)) for _ in range(2)]
    for stage in ("ready\n", "loaded\n"):
        assert [rival.stdout.readline() for rival in rivals] == [stage] * 2
        for rival in rivals:
            print(file=rival.stdin, flush=True)
    (first, told), (second, also_told) = (json.loads(output(rival)) for rival in rivals)
    with closing(EventStore(tmp_path)) as box:
        assert sorted(first + second) == list(range(1, box.load(match.id).length + 1))
        assert told + also_told > 0
        assert (box.count(), box.verify()) == (1, [])
