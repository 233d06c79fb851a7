"""The Windows build ships no library that it cannot account for."""

import json
from pathlib import Path
from runpy import run_path

import pytest

check = run_path(str(Path(__file__).parents[2] / "packaging/windows/libraries.py"))["main"]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content)


@pytest.fixture
def build(tmp_path):
    frozen, python, package = (tmp_path / name for name in ("frozen", "python", "package"))
    record = {"name": "libffi", "files": ["ffi.dll"], "extracted_package_dir": str(package)}
    write(python / "conda-meta/libffi.json", json.dumps(record))
    write(package / "info/licenses/LICENSE", "Its licence")
    for source in ("ffi.dll", "Lib/site-packages/wheel.pyd"):
        write(python / source, source)
        write(frozen / "_internal" / Path(source).name, source)
    return frozen, python


def test_a_library_brings_its_licence(build):
    check(*build)
    assert (build[0] / "licences/libraries/libffi/LICENSE").read_text() == "Its licence"


def test_a_library_without_a_licence_is_refused(build, tmp_path):
    (tmp_path / "package/info").rename(tmp_path / "gone")
    with pytest.raises(SystemExit, match="libffi would be shipped without its licence"):
        check(*build)


@pytest.mark.parametrize("name", ["bcryptprimitives.dll", "UCRTBASE.DLL", "ffi.dll", "wine.pth"])
def test_what_is_meant_for_wine_is_refused_under_any_name(build, name):
    write(build[0] / "_internal" / name, "A stand-in")
    with pytest.raises(SystemExit, match=name):
        check(*build)
