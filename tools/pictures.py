"""Makes the program's icon and the manual's pictures, from the real window and real matches.

python -m tools.pictures
"""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.window import Driver  # isort: skip - it opens the window that the rest needs
from tests.support.scenes import FOUR, fill, flown, played, show
from ui_kivy.madn.board import art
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
    "review": "review_mistakes",
    "league": "league",
    "centipede": "centipede_play",
    "hangman": "hangman_play",
}

_SIZE = (1280, 800)
_ANIMATION_SIZE = (800, 500)
_FRAME_SECONDS = 0.05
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
        show(ui, "home", _ANIMATION_SIZE)
        parts = [list(_madn_replay(ui)), list(_centipede_replay(ui))]
        first, *rest = (frame for part in parts for frame in _with_one_palette(part))
        first.save(
            PICTURES / "replay.gif",
            save_all=True,
            append_images=rest,
            duration=1000 * _FRAME_SECONDS,
            loop=0,
        )
        ui.close()


def _frame(ui: Driver) -> Image.Image:
    width, height = map(int, ui.app.stack.viewport.size)
    upside_down = Image.frombytes("RGBA", (width, height), ui.pixels())
    return upside_down.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGB")


def _with_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """Map frames to the same colours, so that the file holds only what moves."""
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def _film(ui: Driver, seconds: float) -> Iterator[Image.Image]:
    ui.press("space")
    ui.app.stack.use_keyboard(False)
    for _frame_number in range(round(seconds / _FRAME_SECONDS)):
        ui.wait(_FRAME_SECONDS, _FRAME_SECONDS)
        yield _frame(ui)


def _madn_replay(ui: Driver) -> Iterator[Image.Image]:
    ui.app.navigator.replay(played(ui.app.store.new("madn", {"players": FOUR}, seed=11), 500))
    ui.front.seek(ui.front.playhead.marks[8] - 3)
    yield from _film(ui, 7)


def _centipede_replay(ui: Driver) -> Iterator[Image.Image]:
    run = flown(ui.app.store.new("centipede", {"name": "Charlotte"}, seed=3), 3600)
    run.flush()
    ui.app.navigator.replay(run)
    ui.wait_until(lambda: not ui.front.playhead.reading)
    ui.front.seek(ui.front.playhead.marks[1] + 100)
    yield from _film(ui, 5)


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
