"""The pinned versions, and the script that installs them."""

import os
import re
import subprocess
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [re.fullmatch(r"([\w-]+)==([\w.]+)( ;.*)?", line) for line in lines if line[0] != "#"]
    assert all(pins)
    versions = {pin[1]: pin[2] for pin in pins}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = project["dependency-groups"]
    for text in (*project["project"]["dependencies"], *groups["dev"], *groups["bench"]):
        requirement = Requirement(text)
        assert versions[requirement.name] in requirement.specifier


def test_run_names_a_wrong_python_and_sets_up_nothing(tmp_path):
    for name in ("run", "pyproject.toml", "constraints.txt"):
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    old = tmp_path / "python"
    old.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.2\n')
    old.chmod(0o755)
    environment = os.environ | {"PYTHON": str(old)}
    done = subprocess.run(["sh", tmp_path / "run"], env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert "3.11 to 3.14" in done.stderr
    assert "Python 3.9.2" in done.stderr
    assert not (tmp_path / ".venv").exists()
