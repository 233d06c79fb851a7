"""Saves a picture of every state of the guests' page, to look through.

python -m tools.page_screenshots FOLDER [--size 360x640]... [--lang de]... [--scene NAME]...
"""

import argparse
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.guest import browsing
from tests.support.page_scenes import SCENES
from tests.support.service import hosting


def main() -> None:
    """Write ``SCENE-SIZE-LANGUAGE.png`` for everything asked for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", action="append")
    parser.add_argument("--lang", action="append", choices=["de", "en"])
    parser.add_argument("--scene", action="append", choices=SCENES)
    wanted = parser.parse_args()
    sizes = wanted.size or ["360x640", "640x340", "1280x800"]
    shots = product(sizes, wanted.lang or ["de", "en"], wanted.scene or SCENES)
    with (
        TemporaryDirectory() as data,
        hosting(Path(data), pace=3600) as host,
        browsing() as browser,
    ):
        for size, language, name in shots:
            sides = [int(side) for side in size.split("x")]
            guest = SCENES[name](host, partial(browser.visit, host, size=sides, language=language))
            picture = wanted.folder / f"{name}-{size}-{language}.png"
            guest.page.screenshot(path=picture, animations="disabled")
            browser.clear()


if __name__ == "__main__":
    main()
