"""Accounts for every library in the frozen Windows program, and adds the licences still missing.

PyInstaller follows imports into the system's folders, where Wine's libraries and the stand-ins
of ``wine.sh`` lie. So a library passes only if it is a file of a pinned package.

    libraries.py FROZEN PYTHON
"""

import hashlib
import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

_LIBRARIES = (".dll", ".pyd")
# Public domain, and without a text in its package; `build` adds Debian's.
_WITHOUT_TEXT = {"libsqlite"}


def main(frozen: Path, python: Path) -> None:
    """Check a frozen folder against the Python that it was made from.

    Raises:
        SystemExit: Something is shipped that must not be, or without its licence.
    """
    unexplained = {_digest(path): path for path in _libraries(frozen)}
    for name, files, licences in _conda_packages(python):
        if [file for file in files if unexplained.pop(_digest(file), None)]:
            _add_licences(name, licences, frozen / "licences" / "libraries" / name)
    # The licences of these were gathered while freezing.
    for file in _libraries(python / "Lib" / "site-packages"):
        unexplained.pop(_digest(file), None)
    if strays := [*unexplained.values(), *frozen.rglob("*.pth")]:
        raise SystemExit("\n  ".join(["These are from no pinned package:", *map(str, strays)]))


def _conda_packages(python: Path) -> Iterator[tuple[str, list[Path], Path]]:
    """Yield each package's name, its libraries, and the folder of its licences."""
    for record in sorted(python.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        files = [python / name for name in package["files"] if name.endswith(_LIBRARIES)]
        yield package["name"], files, Path(package["extracted_package_dir"], "info", "licenses")


def _add_licences(name: str, source: Path, target: Path) -> None:
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns("*.DOCX", "*.RTF"))
    elif name not in _WITHOUT_TEXT:
        raise SystemExit(f"{name} would be shipped without its licence.")


def _libraries(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.suffix.lower() in _LIBRARIES]


def _digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
