"""Any number of sprites as one mesh, and so one draw call."""

from collections.abc import Callable, Hashable

from kivy.graphics import Mesh

from core.centipede.field import PIXEL
from ui_kivy.centipede.board.atlas import Atlas
from ui_kivy.toolkit.drawing.rect import Point
from ui_kivy.toolkit.drawing.scale import pixels_per_unit

_MOST_SPRITES = 2048
_CORNERS = [4 * quad + corner for quad in range(_MOST_SPRITES) for corner in (0, 1, 2, 2, 3, 0)]
_FLOATS_PER_SPRITE = 16


class SpriteBatch:
    """Collects a frame's sprites, placed in the field's sub-pixels. Create it in an open canvas.

    Args:
        atlas: The sprites.
        corner: The field's top left corner.
        size: A field pixel in design units.
    """

    def __init__(self, atlas: Atlas, corner: Point, size: float) -> None:
        self._sprites = atlas.sprites
        self._corner = corner
        self._pixel = 1 / pixels_per_unit()
        self._to_pixels = size / PIXEL * pixels_per_unit()
        self._vertices: list[float] = []
        self._groups: dict[Hashable, list[float]] = {}
        self._groups_shown: dict[Hashable, list[float]] = {}
        self.count = 0
        self._mesh = Mesh(mode="triangles", texture=atlas.texture)

    def add(
        self, key: Hashable, x: float, y: float, zoom: float = 1, facing: Point = (1, 0)
    ) -> None:
        """Add a sprite, turned from facing right to another direction; left is its mirror image."""
        reach, left, top, right, bottom = self._sprites[key]
        reach *= zoom
        # On whole pixels a sprite is as sharp as it was drawn.
        x = self._corner[0] + round(x * self._to_pixels) * self._pixel
        y = self._corner[1] + round(y * self._to_pixels) * self._pixel
        across, down = facing
        if down:
            ahead = reach * down
            x0, y0, x1, y1 = x - reach, y - ahead, x + reach, y + ahead
            nose_x, nose_y, tail_x, tail_y = x0, y1, x1, y0
        else:
            ahead = reach * across
            x0, y0, x1, y1 = x - ahead, y - reach, x + ahead, y + reach
            nose_x, nose_y, tail_x, tail_y = x1, y0, x0, y1
        self._vertices += (
            x0, y0, left, top,
            nose_x, nose_y, right, top,
            x1, y1, right, bottom,
            tail_x, tail_y, left, bottom,
        )  # fmt: skip

    def add_group(self, name: Hashable, add_sprites: Callable[[], None]) -> None:
        """Add the sprites that a function adds, or those of the same name in the last ``show``."""
        if name in self._groups_shown:
            self._vertices += self._groups_shown[name]
            self._groups[name] = self._groups_shown[name]
        else:
            start = len(self._vertices)
            add_sprites()
            self._groups[name] = self._vertices[start:]

    def show(self) -> None:
        """Replace what the mesh shows with what has been added since the last call."""
        self.count = min(len(self._vertices) // _FLOATS_PER_SPRITE, _MOST_SPRITES)
        self._mesh.vertices = self._vertices
        self._mesh.indices = _CORNERS[: 6 * self.count]
        self._vertices, self._groups, self._groups_shown = [], {}, self._groups
