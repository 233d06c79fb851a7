"""Gathers the licences of the Python packages that a frozen program has files from."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib.metadata import Distribution, distributions, requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_resolve_folder = cache(Path.resolve)
# Its wheel has none, so the Windows build adds Debian's.
_TEXT_FROM_DEBIAN = {"kivy_deps.glew"}
_CODE = (".py", ".pyc", ".pyi")
_INTRODUCTION = """\
Spielkiste is under the MIT licence. It comes with Python and the packages below, and each has
its licence in the folder of its name. Those of the libraries and fonts inside the packages are
there too, or in "libraries".

python-bidi is under the LGPL 3. It lies unchanged in _internal/bidi, where you may replace it
with another version for Python {python}. The source of each package is on the Python Package Index.

Portions of this software are copyright The FreeType Project (www.freetype.org), and are based in
part on the work of the Independent JPEG Group.

"""


def write_licences(contents: Iterable[tuple[str, str, str]], folder: Path) -> None:
    """Fill a folder with the licences for PyInstaller's contents, and with a list of them.

    Raises:
        SystemExit: A package has no licence text, or was overlooked.
    """
    shipped = {_resolved(_origin(name, source)) for name, source, _kind in contents if source}
    overlooked = {
        canonicalize_name(Requirement(line).name) for line in requires("spielkiste") or ()
    }
    lines = [f"Python {sys.version.split()[0]}"]
    _copy(_python_licence(), folder / "Python" / "LICENSE.txt")
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        files = _files(package)
        if shipped.isdisjoint(files):
            continue
        texts = [path for path in files if _is_licence(path)]
        if not texts and package.name not in _TEXT_FROM_DEBIAN:
            raise SystemExit(f"{package.name} would be shipped without its licence.")
        for text in texts:
            _copy(text, folder / package.name / _flat_name(text))
        lines.append(f"{package.name} {package.version}")
        overlooked.discard(canonicalize_name(package.name))
    if overlooked:
        raise SystemExit(f"No shipped file was traced to {', '.join(sorted(overlooked))}.")
    introduction = _INTRODUCTION.format(python=sysconfig.get_python_version())
    (folder / "README.txt").write_text(introduction + "\n".join(lines) + "\n", encoding="utf-8")


def _origin(name: str, source: str) -> Path:
    """Return the installed file, where the source is only what PyInstaller has compiled it to."""
    if name.endswith(".pyc"):
        return Path(sysconfig.get_path("purelib"), name).with_suffix(".py")
    return Path(source)


def _files(package: Distribution) -> list[Path]:
    return [_resolved(Path(file.locate())) for file in package.files or ()]


def _resolved(file: Path) -> Path:
    # Folder by folder, because under Wine thousands of files take minutes.
    return _resolve_folder(file.parent) / file.name


def _is_licence(path: Path) -> bool:
    return bool(_LICENCE_FILE.search(path.name)) and path.suffix not in _CODE and path.is_file()


def _flat_name(text: Path) -> str:
    """Name a text by its folder too, as a package may have many; Windows wants short paths."""
    at_top = text.parent.name == "licenses" or text.parent.suffix == ".dist-info"
    return text.name if at_top else f"{text.parent.name}-{text.name}"


def _python_licence() -> Path:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for place in places:
        for text in place.glob("LICENSE*.txt"):
            return text
    raise SystemExit("Python would be shipped without its licence.")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
