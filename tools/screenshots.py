"""Saves a picture of every screen, to look through or for the docs.

python -m tools.screenshots FOLDER [--size 1280x800]... [--lang de]... [--scene NAME]...
"""

import argparse
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from core.support.language import use_language

from tests.support.window import Driver  # isort: skip - it opens the window that scenes need
from tests.support.scenes import SCENES, fill, show


def main() -> None:
    """Write ``SCENE-SIZE-LANGUAGE.png`` for everything asked for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", action="append")
    parser.add_argument("--lang", action="append", choices=["de", "en"])
    parser.add_argument("--scene", action="append", choices=SCENES)
    wanted = parser.parse_args()
    wanted.folder.mkdir(parents=True, exist_ok=True)
    sizes = wanted.size or ["800x480", "1280x800", "800x1280"]
    with TemporaryDirectory() as data:
        ui = Driver(Path(data))
        fill(ui.app.store)
        for size, language in product(sizes, wanted.lang or ["de", "en"]):
            use_language(language)
            for name in wanted.scene or SCENES:
                show(ui, name, [int(side) for side in size.split("x")])
                ui.screenshot(wanted.folder / f"{name}-{size}-{language}.png")
        ui.close()


if __name__ == "__main__":
    main()
