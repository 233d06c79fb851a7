"""Makes the program's icon and the manual's pictures, from the real window and real matches.

python -m tools.pictures
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from tests.support.window import Driver  # isort: skip - it opens the window that the rest needs
from core.engine.match import StoredMatch
from tests.support.madn import played_out
from tests.support.scenes import fill, show
from ui_kivy.madn.board import art
from ui_kivy.pictures.order import Order
from ui_kivy.pictures.studio import make_picture
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.picture import Picture
from ui_kivy.toolkit.drawing.rect import Rect

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs" / "pictures"
STILLS = {
    "home": "home",
    "madn": "play_four",
    "ending": "ending",
    "review": "review_verdict",
    "league": "league",
    "centipede": "centipede_play",
    "hangman": "hangman_play",
    "hangman-child": "hangman_child",
    "share": "share",
}

_SIZE = (1280, 800)
_ICON_SIDE = 256


def main() -> None:
    """Write every picture."""
    with TemporaryDirectory() as data:
        ui = Driver(Path(data))
        _icon().save(ROOT / "ui_kivy" / "app" / "icon.png", optimize=True)
        fill(ui.app.store)
        for name, scene in STILLS.items():
            show(ui, scene, _SIZE)
            _frame(ui).save(PICTURES / f"{name}.png", optimize=True)
        make_picture(Order(_evening(ui), PICTURES / "moving.gif"), ui.app.store)
        ui.close()


def _frame(ui: Driver) -> Image.Image:
    width, height = map(int, ui.app.stack.viewport.size)
    upside_down = Image.frombytes("RGBA", (width, height), ui.pixels())
    return upside_down.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGB")


def _evening(ui: Driver) -> StoredMatch[Any]:
    """Return a match whose end is close, and has a capture in it."""
    players = ["yellow:human:Oma", "green:human:Leni", "red:human:Papa", "black:human:Mama"]
    match = played_out(ui.app.store.new("madn", {"players": players, "head_start": 1}, seed=37))
    match.end()
    match.rename("Sunday at Oma's")
    return match


def _icon() -> Image.Image:
    def draw(rect: Rect) -> None:
        shapes.rounded_rect(rect.inset(8), 52, theme.PANEL)
        art.draw_die(Rect(104, 92, 124, 124), 5)
        pawn.show(art.pawn_corner(pawn, (92, 140)))

    pawn = art.pawn_picture("red", 176)
    texture = Picture(_ICON_SIDE, _ICON_SIDE, theme.PANEL, draw).texture
    return Image.frombytes("RGBA", texture.size, texture.pixels)


if __name__ == "__main__":
    main()
