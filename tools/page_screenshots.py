"""Saves a picture of every state of the guests' page, to look through.

python -m tools.page_screenshots FOLDER [--size 360x640]... [--lang de]... [--scene NAME]...
"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.guest import SIZES, browsing
from tests.support.page_scenes import SCENES
from tests.support.service import hosting
from tools.shot_list import shot_list


def main() -> None:
    """Write ``SCENE-SIZE-LANGUAGE.png`` for everything asked for."""
    shots = shot_list(__doc__, SCENES, SIZES)
    with (
        TemporaryDirectory() as data,
        hosting(Path(data), pace=3600) as host,
        browsing() as browser,
    ):
        for size, language, scene, path in shots:
            guest = SCENES[scene](host, partial(browser.visit, host, size=size, language=language))
            guest.page.screenshot(path=path, animations="disabled")
            browser.clear()


if __name__ == "__main__":
    main()
