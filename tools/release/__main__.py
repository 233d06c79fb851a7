"""Writes ``tests/compatibility/releases/VERSION``. Run it once for each release."""

import json
import sys
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from core.support.language import use_language
from eventstore.userdata.settings import save_settings
from tools.release.interface import promises
from tools.release.readings import read_all, read_household, run_command
from tools.release.samples import SETTINGS, play_samples

RELEASES = Path(__file__).parents[2] / "tests" / "compatibility" / "releases"


def main() -> None:
    """Write this version's folder, unless it exists."""
    folder = RELEASES / version("spielkiste")
    if folder.exists():
        sys.exit(f"{folder} exists, and a release's files never change. Raise the version first.")
    freeze(folder)


def freeze(folder: Path) -> None:
    """Fill a new folder with samples, with what they show, and with the public interface."""
    use_language("en")
    for name, match_id in play_samples(folder).items():
        run_command(folder, "export", match_id, str(folder / f"{name}.spiel"))
    save_settings(folder, SETTINGS)
    expected = read_all(folder) | {"settings": asdict(SETTINGS)}
    for name, found in ("expected", expected), ("household", read_household(folder)):
        (folder / f"{name}.json").write_text(json.dumps(found, ensure_ascii=False) + "\n", "utf-8")
    for lock in folder.glob("*.lock"):
        lock.unlink()
    (folder / "interface.txt").write_text("\n".join(sorted(promises())) + "\n", "utf-8")


if __name__ == "__main__":
    main()
