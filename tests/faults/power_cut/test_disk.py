"""The disk keeps what was synced, and may do anything with the rest."""

import random
from pathlib import PurePath

from tests.faults.power_cut.disk import ROOT, SECTOR, Allocate, Disk, Name, Sync, Truncate, Write

OLD, NEW = 1, 2
CREATE = [Allocate(NEW, is_folder=False), Name(ROOT, NEW, new="b"), Write(NEW, 0, b"new")]


def outcomes(*operations, old=b"old"):
    """Return the bytes of the files a and b after many cuts. At first there is only a."""
    disk = Disk({PurePath("a"): old}, operations)
    trees = (disk.tree_after_cut(random.Random(seed), 0.5) for seed in range(500))
    return {(tree.get(PurePath("a")), tree.get(PurePath("b"))) for tree in trees}


def test_a_synced_write_stays():
    assert outcomes(Write(OLD, 0, b"new"), Sync(OLD)) == {(b"new", None)}


def test_unsynced_writes_survive_in_any_combination_even_if_their_folder_is_synced():
    found = outcomes(Write(OLD, 0, b"O"), Write(OLD, 2, b"D"), Sync(ROOT))
    assert {a for a, _b in found} == {b"old", b"Old", b"olD", b"OlD"}


def test_a_write_tears_at_the_borders_of_sectors():
    found = outcomes(Write(OLD, SECTOR - 2, b"abcd"), old=b"." * 2 * SECTOR)
    assert {a[SECTOR - 2 : SECTOR + 2] for a, _b in found} == {b"....", b"ab..", b"..cd", b"abcd"}


def test_a_file_may_grow_by_zeros_or_by_rubbish():
    found = {a for a, _b in outcomes(Write(OLD, 3, b"er"))}
    assert found > {b"old", b"older", b"old\0\0"}


def test_an_unsynced_truncation_may_be_lost():
    assert outcomes(Truncate(OLD, 1)) == {(b"old", None), (b"o", None)}


def test_syncing_a_file_does_not_save_its_name():
    assert outcomes(*CREATE, Sync(NEW)) == {(b"old", None), (b"old", b"new")}


def test_an_unsynced_deletion_may_be_lost():
    assert outcomes(Name(ROOT, OLD, old="a")) == {(b"old", None), (None, None)}


def test_a_rename_happens_whole_or_not_at_all_until_its_folder_is_synced():
    renamed = [*CREATE, Sync(NEW), Sync(ROOT), Name(ROOT, NEW, "b", "a")]
    assert outcomes(*renamed) == {(b"old", b"new"), (b"new", None)}
    assert outcomes(*renamed, Sync(ROOT)) == {(b"new", None)}


def test_a_rename_may_overtake_the_bytes():
    assert (b"", None) in outcomes(*CREATE, Name(ROOT, NEW, "b", "a"), Sync(ROOT))


def test_a_rename_may_overtake_the_one_that_was_to_make_room_for_it():
    moved = [Name(ROOT, OLD, "a", "aside"), Name(ROOT, NEW, "b", "a")]
    disk = Disk({PurePath("a"): b"old", PurePath("b"): b"new"}, moved)
    trees = [disk.tree_after_cut(random.Random(seed), 0.5) for seed in range(100)]
    assert {PurePath("a"): b"new"} in trees


def test_a_new_folder_takes_all_that_is_in_it_along_unless_its_parent_is_synced():
    folder, file = 1, 2
    made = [Allocate(folder, is_folder=True), Name(ROOT, folder, new="f")]
    made += [Allocate(file, is_folder=False), Name(folder, file, new="a"), Sync(file), Sync(folder)]
    assert Disk({}, made).tree_after_cut(random.Random(1), 0) == {}
    kept = Disk({}, [*made, Sync(ROOT)]).tree_after_cut(random.Random(1), 0)
    assert kept == {PurePath("f"): None, PurePath("f/a"): b""}
