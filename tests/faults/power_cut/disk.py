"""A disk that promises what POSIX promises, and nothing more.

Files and folders are numbered nodes. A change to a node is certain once that node has been synced:
a file's sync does not save its name, and a folder's sync does not save its files' bytes.
"""

from collections import defaultdict
from pathlib import PurePath
from typing import NamedTuple

SECTOR = 512
ROOT = 0


class Write(NamedTuple):
    """Bytes go into a file."""

    node: int
    offset: int
    data: bytes

    def apply(self, content):
        """Change the file's bytes."""
        content += bytes(max(0, self.offset - len(content)))
        content[self.offset : self.offset + len(self.data)] = self.data

    def tear(self, content, chance):
        """Write some of the sectors. If the file grows, the others hold what the disk held."""
        end = self.offset + len(self.data)
        if end > len(content) and chance.random() < 0.5:
            content += chance.choice([bytes, chance.randbytes])(end - len(content))
        for sector in range(self.offset - self.offset % SECTOR, end, SECTOR):
            start = max(sector, self.offset)
            if chance.random() < 0.5:
                part = self.data[start - self.offset : sector + SECTOR - self.offset]
                Write(self.node, start, part).apply(content)


class Truncate(NamedTuple):
    """A file gets another size."""

    node: int
    size: int

    def apply(self, content):
        """Cut the file's bytes, or fill them up with zeros."""
        content[:] = content[: self.size].ljust(self.size, b"\0")


class Name(NamedTuple):
    """A folder gains a name for a child, loses one, or both in one step, which is a rename."""

    node: int
    child: int
    old: str | None = None
    new: str | None = None

    def apply(self, entries):
        """Change the folder's entries, which may have missed earlier changes."""
        if entries.get(self.old) == self.child:
            del entries[self.old]
        if self.new is not None:
            entries[self.new] = self.child


class Allocate(NamedTuple):
    """An empty file or folder comes into being, as yet without a name."""

    node: int
    is_folder: bool


class Sync(NamedTuple):
    """All changes to one file or folder reach the disk."""

    node: int


class Acknowledge(NamedTuple):
    """The program tells its user that a step is done, and what that step has stored."""

    promise: dict


class Disk:
    """What is safely stored, and what is still only in the system's cache.

    Args:
        tree: What is safely stored at first, as ``read_tree`` returns it.
        operations: What happens then.
    """

    def __init__(self, tree, operations=()):
        self._safe = {ROOT: {}}
        self._cached = defaultdict(list)
        nodes = {PurePath(): ROOT}
        for path, data in sorted(tree.items()):
            node = nodes[path] = self.next_node
            self._safe[node] = {} if data is None else bytearray(data)
            self._safe[nodes[path.parent]][path.name] = node
        for operation in operations:
            self.do(operation)

    @property
    def next_node(self):
        """The number for the next new file or folder."""
        return len(self._safe)

    def do(self, operation):
        """Take one more operation."""
        match operation:
            case Allocate(node, is_folder):
                self._safe[node] = {} if is_folder else bytearray()
            case Write() | Truncate() | Name():
                self._cached[operation.node].append(operation)
            case Sync(node):
                self._safe[node] = self.content(node)
                self._cached[node].clear()

    def content(self, node):
        """Return a file's bytes or a folder's entries, as a running program sees them."""
        content = self._safe[node].copy()
        for change in self._cached[node]:
            change.apply(content)
        return content

    def find(self, path):
        """Return the node that a running program finds under a path, or None."""
        node = ROOT
        for name in path.parts:
            node = self.content(node).get(name)
        return node

    def tree(self):
        """Return everything as a running program sees it."""
        return _tree(self.content)

    def tree_after_cut(self, chance, luck):
        """Return what is left without power, if each unsynced change gets out with this luck.

        A write that gets out may still be torn.
        """

        def remains(node):
            content = self._safe[node].copy()
            tearing = chance.choice([0, 0.3])
            for change in self._cached[node]:
                if chance.random() >= luck:
                    continue
                if isinstance(change, Write) and chance.random() < tearing:
                    change.tear(content, chance)
                else:
                    change.apply(content)
            return content

        return _tree(remains)


def _tree(content_of):
    contents, tree, waiting = {}, {}, [(PurePath(), content_of(ROOT))]
    while waiting:
        folder, entries = waiting.pop()
        for name, node in entries.items():
            # A file with two names meets one fate.
            if node not in contents:
                contents[node] = content_of(node)
            if isinstance(contents[node], dict):
                tree[folder / name] = None
                waiting.append((folder / name, contents[node]))
            else:
                tree[folder / name] = bytes(contents[node])
    return tree


def read_tree(root):
    """Return each path under a real folder with its bytes; a folder has None."""
    return {
        PurePath(path.relative_to(root)): None if path.is_dir() else path.read_bytes()
        for path in root.rglob("*")
    }


def write_tree(root, tree):
    """Make a real folder that holds a tree."""
    root.mkdir()
    for path, data in sorted(tree.items()):
        if data is None:
            (root / path).mkdir()
        else:
            (root / path).write_bytes(data)
