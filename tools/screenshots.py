"""Saves a picture of every screen, to look through or for the docs.

python -m tools.screenshots FOLDER [--size 1280x800]... [--lang de]... [--scene NAME]...
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from core.support.language import use_language

from tests.support.window import Driver  # isort: skip - it opens the window that scenes need
from tests.support.scenes import SCENES, fill, show
from tools.shot_list import shot_list


def main() -> None:
    """Write ``SCENE-SIZE-LANGUAGE.png`` for everything asked for."""
    shots = shot_list(__doc__, SCENES, [(800, 480), (1280, 800), (800, 1280)])
    with TemporaryDirectory() as data:
        ui = Driver(Path(data))
        fill(ui.app.store)
        for size, language, scene, path in shots:
            use_language(language)
            show(ui, scene, size)
            ui.screenshot(path)
        ui.close()


if __name__ == "__main__":
    main()
