"""Confetti for a winner."""

import random
from math import cos, sin
from typing import NamedTuple

from kivy.clock import Clock
from kivy.graphics import Color, Mesh

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.element import Element

_SECONDS = 4.0
_FLAKES_PER_COLOUR = 30


class _Flake(NamedTuple):
    x: float
    delay: float
    speed: float
    spin: float


class Confetti(Element):
    """Flakes that fall through the rectangle once, with one mesh for each colour."""

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect)
        self._elapsed = 0.0
        self._meshes: list[tuple[Mesh, list[_Flake]]] = []
        self._timer = Clock.schedule_interval(self._fall, 0)

    def draw(self) -> None:
        """Scatter the flakes above the rectangle."""
        corners = (0, 1, 2, 2, 3, 0)
        indices = [4 * flake + corner for flake in range(_FLAKES_PER_COLOUR) for corner in corners]
        for colour in theme.PLAYER_COLOURS:
            Color(*theme.on_dark(colour))
            flakes = [self._random_flake() for _ in range(_FLAKES_PER_COLOUR)]
            mesh = Mesh(vertices=self._vertices(flakes), indices=indices, mode="triangles")
            self._meshes.append((mesh, flakes))

    def stop(self) -> None:
        """Cancel the timer that moves the flakes."""
        self._timer.cancel()

    def _random_flake(self) -> _Flake:
        return _Flake(
            x=random.uniform(self.rect.x, self.rect.right),
            delay=random.uniform(0, _SECONDS * 0.35),
            speed=random.uniform(1.7, 2.8) * self.rect.height / _SECONDS,
            spin=random.uniform(3, 8),
        )

    def _fall(self, seconds: float) -> None:
        self._elapsed += seconds
        for mesh, flakes in self._meshes:
            mesh.vertices = self._vertices(flakes)
        if self._elapsed > _SECONDS:
            self.stop()

    def _vertices(self, flakes: list[_Flake]) -> list[float]:
        vertices: list[float] = []
        for flake in flakes:
            turn = flake.spin * self._elapsed + flake.x
            x = flake.x + 22 * sin(turn / 2)
            y = self.rect.y - 12 + flake.speed * (self._elapsed - flake.delay)
            for along, across in ((-7, -4), (7, -4), (7, 4), (-7, 4)):
                flutter = across * cos(turn * 1.7)
                dx = along * cos(turn) - flutter * sin(turn)
                vertices += (x + dx, y + along * sin(turn) + flutter * cos(turn), 0, 0)
        return vertices
