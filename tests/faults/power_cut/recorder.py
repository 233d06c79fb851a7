"""Turns a program's system calls into the disk's operations, and refuses any that it cannot."""

import json
import re
from dataclasses import dataclass
from typing import NamedTuple

from tests.faults.power_cut.disk import Acknowledge, Allocate, Disk, Name, Sync, Truncate, Write
from tests.faults.power_cut.strace import data, number

# After these, a program could change a file without naming it.
_BLINDING = {"chdir", "fchdir", "io_setup", "io_uring_setup"}
# Owners, permissions, times and locks are no part of the model.
_HARMLESS = re.compile(
    r"(f?chown|f?chmod|fchmodat|utimensat|flock) "
    r"|fcntl .* F_(GETFD|SETFD|GETFL|GETLK|SETLKW?)\b"
    r"|ioctl .* (TCGETS2?|FIOCLEX)\b"
    r"|mmap .* MAP_PRIVATE\b"
)
_PLAIN_OPENING = re.compile(
    r"(O_(RDONLY|WRONLY|RDWR|CREAT|EXCL|TRUNC|CLOEXEC|NOFOLLOW|NONBLOCK|DIRECTORY|LARGEFILE)\|?)+"
)


class UnknownCallError(Exception):
    """The program did something to the watched folder that the model would miss."""


class Record(NamedTuple):
    """A watched folder's tree before the program ran, and all that happened to it."""

    start: dict
    operations: list

    def disk_at(self, position):
        """Return the disk after this many operations."""
        return Disk(self.start, self.operations[:position])


def acknowledgements_of(root):
    """Return the file where the program writes a line of JSON after each step in this folder."""
    return root.with_name(f"{root.name}.acknowledged")


def record(calls, root, start):
    """Return what these calls did to a folder that began as the tree ``start``."""
    recorder, acknowledgements = _Recorder(root, start), acknowledgements_of(root)
    for call in calls:
        if call.name in _BLINDING:
            raise _unknown(call)
        if call.name == "write" and call.paths == [acknowledgements]:
            recorder.emit(Acknowledge(json.loads(data(call.arguments[1]))))
        elif any(path.parts[: len(root.parts)] == root.parts for path in call.paths):
            recorder.follow(call)
    return Record(start, recorder.operations)


@dataclass
class _Opened:
    node: int
    write_only: bool
    position: int = 0


class _Recorder:
    def __init__(self, root, start):
        self.operations = []
        self._root = root
        self._disk = Disk(start)
        self._descriptors = {}

    def emit(self, operation):
        self.operations.append(operation)
        self._disk.do(operation)

    def follow(self, call):
        if _HARMLESS.match(" ".join([call.name, *call.arguments])):
            return
        # Some processors have only the forms like renameat, which differ just in their paths.
        handler = getattr(self, "_on_" + re.sub("at2?$", "", call.name), None)
        if handler is None or not all(path.is_relative_to(self._root) for path in call.paths):
            raise _unknown(call)
        handler(call)

    def _on_open(self, call):
        (path,), flags = call.paths, call.arguments[2]
        if not _PLAIN_OPENING.fullmatch(flags):
            raise _unknown(call)
        if self._node(path) is None:
            self._create(path, is_folder=False)
        elif "O_TRUNC" in flags:
            self.emit(Truncate(self._node(path), 0))
        self._descriptors[number(call.result)] = _Opened(self._node(path), "O_WRONLY" in flags)

    def _on_lseek(self, call):
        self._opened(call).position = number(call.result)

    def _on_write(self, call):
        self._write_on(call, data(call.arguments[1])[: number(call.result)])

    def _on_pwrite64(self, call):
        written = data(call.arguments[1])[: number(call.result)]
        self.emit(Write(self._opened(call).node, number(call.arguments[3]), written))

    def _on_sendfile(self, call):
        self._write_on(call, self._copied(call, source=1, offset=call.arguments[2]))

    def _on_copy_file_range(self, call):
        copied = self._copied(call, source=0, offset=call.arguments[1])
        if call.arguments[3] == "NULL":
            raise _unknown(call)
        self.emit(Write(self._opened(call, 2).node, number(call.arguments[3]), copied))

    def _on_ftruncate(self, call):
        self.emit(Truncate(self._opened(call).node, number(call.arguments[1])))

    def _on_fsync(self, call):
        self.emit(Sync(self._opened(call).node))

    _on_fdatasync = _on_fsync

    def _on_mkdir(self, call):
        self._create(call.paths[0], is_folder=True)

    def _on_link(self, call):
        old, new = call.paths
        self.emit(Name(self._node(new.parent), self._node(old), new=new.name))

    def _on_unlink(self, call):
        (path,) = call.paths
        self.emit(Name(self._node(path.parent), self._node(path), old=path.name))

    def _on_rename(self, call):
        old, new = call.paths
        if old.parent != new.parent or "RENAME_EXCHANGE" in call.arguments:
            raise _unknown(call)
        self.emit(Name(self._node(old.parent), self._node(old), old.name, new.name))

    def _create(self, path, is_folder):
        node = self._disk.next_node
        self.emit(Allocate(node, is_folder))
        self.emit(Name(self._node(path.parent), node, new=path.name))

    def _write_on(self, call, written):
        opened = self._opened(call)
        # Reads are not traced, and would move the position unseen.
        if not opened.write_only:
            raise _unknown(call)
        self.emit(Write(opened.node, opened.position, written))
        opened.position += len(written)

    def _copied(self, call, source, offset):
        opened, size = self._opened(call, source), number(call.result)
        if offset == "NULL":
            start, opened.position = opened.position, opened.position + size
        else:
            start = number(offset)
        return bytes(self._disk.content(opened.node)[start : start + size])

    def _opened(self, call, argument=0):
        return self._descriptors[number(call.arguments[argument])]

    def _node(self, path):
        return self._disk.find(path.relative_to(self._root))


def _unknown(call):
    return UnknownCallError(f"The disk model does not know this {call.name}: {call!s:.1000}")
