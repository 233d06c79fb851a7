"""The recorder follows a program's changes exactly, or says that it cannot."""

import pytest

from tests.faults.power_cut.disk import read_tree
from tests.faults.power_cut.recorder import UnknownCallError, record
from tests.faults.power_cut.strace import trace

pytestmark = pytest.mark.usefixtures("tracing")

PRELUDE = """
import mmap, os, sys
root = sys.argv[1]
a, b = f"{root}/a", f"{root}/b"
file = os.open(a, os.O_RDWR)
"""


def recorded(tmp_path, source):
    root = tmp_path.resolve() / "watched"
    root.mkdir()
    (root / "a").write_bytes(b"0123456789")
    start = read_tree(root)
    calls = trace(tmp_path / "calls", "-I", "-S", "-c", PRELUDE + source, root)
    return record(calls, root, start), read_tree(root)


def test_it_follows_every_call_that_it_knows(tmp_path):
    source = """
os.pwrite(file, b'a, "b" <c>', 12)
os.ftruncate(file, 20)
copy = os.open(b, os.O_WRONLY | os.O_CREAT)
os.write(copy, b"first")
os.lseek(copy, 2, os.SEEK_SET)
os.sendfile(copy, file, 3, 4)
os.write(copy, b"last")
os.copy_file_range(file, copy, 3, offset_dst=11)
os.copy_file_range(file, copy, 3, offset_dst=14)
os.link(b, f"{root}/c")
os.mkdir(f"{root}/für später")
folder = os.open(f"{root}/für später", os.O_RDONLY)
for content in (b"a long one", b"short"):
    os.write(os.open("d", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, dir_fd=folder), content)
os.rename("d", "e", src_dir_fd=folder, dst_dir_fd=folder)
os.unlink(os.path.relpath(b))
os.write(copy, b"!")
"""
    found, end = recorded(tmp_path, source)
    assert sorted(map(str, end)) == ["a", "c", "für später", "für später/e"]
    assert found.disk_at(len(found.operations)).tree() == end


@pytest.mark.parametrize(
    "source",
    [
        "os.writev(file, [b'x'])",
        "os.write(file, b'x')",
        "os.truncate(a, 1)",
        "os.dup(file)",
        "os.symlink('a', b)",
        "os.open(a, os.O_WRONLY | os.O_APPEND)",
        "os.rename(a, f'{root}/../outside')",
        "os.mkdir(b); os.rename(a, f'{b}/a')",
        "mmap.mmap(file, 0)[0] = 1",
        "os.chdir(root)",
    ],
)
def test_it_refuses_what_the_model_would_miss(tmp_path, source):
    with pytest.raises(UnknownCallError):
        recorded(tmp_path, source)
