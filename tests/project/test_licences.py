"""Neither build ships a Python package without its licence."""

from importlib import metadata
from pathlib import Path
from runpy import run_path

import pytest

SCRIPT = Path(__file__).parents[2] / "packaging/frozen/licences.py"


@pytest.fixture
def install(tmp_path):
    def install(name, *files):
        info = f"{name}-2.0.dist-info"
        texts = {file: f"Text of {file}" for file in (f"{name}.py", *files)}
        texts[f"{info}/METADATA"] = f"Name: {name}\nVersion: 2.0\n"
        texts[f"{info}/RECORD"] = "".join(f"{file},,\n" for file in texts)
        for file, text in texts.items():
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).write_text(text)

    return install


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Return what gathers the licences for a Spielkiste that needs only "dice"."""
    installed = metadata.distributions
    monkeypatch.setattr(metadata, "distributions", lambda: installed(path=[str(tmp_path)]))
    monkeypatch.setattr(metadata, "requires", lambda _name: ["dice>=2"])
    write_licences = run_path(str(SCRIPT))["write_licences"]

    def ship(*names):
        contents = [(name, str(tmp_path / f"{name}.py"), "PYMODULE") for name in names]
        write_licences(contents, tmp_path / "out")
        return tmp_path / "out"

    return ship


def test_what_is_shipped_brings_every_text_and_a_tool_none(install, ship):
    install("dice", "dice-2.0.dist-info/licenses/LICENSE", "dice/font/LICENSE")
    install("tool", "tool/COPYING")
    folder = ship("dice")
    assert {path.name for path in folder.iterdir()} == {"README.txt", "Python", "dice"}
    assert {path.name for path in (folder / "dice").iterdir()} == {"LICENSE", "font-LICENSE"}
    assert (folder / "dice/font-LICENSE").read_text() == "Text of dice/font/LICENSE"
    assert (folder / "README.txt").read_text().endswith("\ndice 2.0\n")


def test_a_package_without_a_text_is_refused(install, ship):
    install("dice", "dice/license.py")
    with pytest.raises(SystemExit, match="dice would be shipped without its licence"):
        ship("dice")


def test_a_dependency_that_no_file_leads_to_is_refused(install, ship):
    install("dice", "dice/LICENSE")
    with pytest.raises(SystemExit, match="No shipped file was traced to dice"):
        ship()
