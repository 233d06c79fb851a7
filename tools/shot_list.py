"""The command line of both tools that take screenshots."""

import argparse
from collections.abc import Collection
from itertools import product
from pathlib import Path
from typing import NamedTuple

_LANGUAGES = ["de", "en"]


class Shot(NamedTuple):
    """One picture to take, and the file for it."""

    size: tuple[int, int]
    language: str
    scene: str
    path: Path


def shot_list(
    description: str | None, scenes: Collection[str], sizes: list[tuple[int, int]]
) -> list[Shot]:
    """Return the shots that the command line asks for, by default all, and make their folder."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", action="append", type=size)
    parser.add_argument("--lang", action="append", choices=_LANGUAGES)
    parser.add_argument("--scene", action="append", choices=scenes)
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    return [
        Shot((width, height), lang, scene, asked.folder / f"{scene}-{width}x{height}-{lang}.png")
        for (width, height), lang, scene in product(
            asked.size or sizes, asked.lang or _LANGUAGES, asked.scene or scenes
        )
    ]


def size(text: str) -> tuple[int, int]:
    """Read ``800x480``, or raise ValueError."""
    width, height = map(int, text.split("x"))
    return width, height
