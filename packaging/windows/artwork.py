"""Makes the installer's icon and side picture from the program's icon, in the folder named."""

import sys
from pathlib import Path

from PIL import Image

from ui_kivy.app.icon import ICON

# Twice what the page has room for at 100 %, so that it stays sharp up to 200 %.
_SIDE = (328, 628)
_BACKGROUND = "#141C26"


def main(folder: Path) -> None:
    """Write ``icon.ico`` and ``side.bmp``."""
    folder.mkdir(parents=True, exist_ok=True)
    icon = Image.open(ICON).convert("RGBA")
    icon.save(folder / "icon.ico")
    side = Image.new("RGB", _SIDE, _BACKGROUND)
    side.paste(icon, ((side.width - icon.width) // 2, (side.height - icon.height) // 3), icon)
    side.save(folder / "side.bmp")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
