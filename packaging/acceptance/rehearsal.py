"""The checkout's window, off screen: it tells where controls are, and how a screen must look."""

import os
import shutil
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image, ImageChops, ImageStat

from core.support.language import use_language
from eventstore.userdata.folder import DATABASE_FILE, SETTINGS_FILE
from ui_kivy.app.launch import open_window

# An off-screen window cannot be resized, and the tests' own is too small for the largest screen.
with patch.dict(os.environ, SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy"):
    open_window((1920, 1280))

from tests.support.window import Driver

# Squares of this many pixels are compared, as systems smooth their letters differently.
_GRAIN = 4
_VISIBLE_CHANGE = 12
_TOLERANCE = 0.3


@contextmanager
def rehearsal(folder, size, intent=None):
    """Open the window on a copy of a data folder that no program is using."""
    use_language("de")
    with TemporaryDirectory() as copy:
        for name in (DATABASE_FILE, SETTINGS_FILE):
            shutil.copy(folder / name, copy)
        with closing(Driver(Path(copy), intent, size)) as ui:
            ui.wait(1)
            yield ui


def picture_of(ui):
    """Return what a rehearsal shows."""
    size = tuple(map(int, ui.app.stack.viewport.size))
    return Image.frombytes("RGBA", size, ui.pixels()).transpose(Image.FLIP_TOP_BOTTOM)


class Look:
    """A screen, known by all in which it differs from the one before, or from a blank one."""

    def __init__(self, picture, before=None):
        self.picture = picture
        before = before or Image.new("RGBA", picture.size, picture.getpixel((0, 0)))
        change = self._difference(before)
        self._changed = change.point(lambda level: 255 * (level > _VISIBLE_CHANGE))
        assert self._changed.getbbox(), "the rehearsal shows no change"
        self._change = ImageStat.Stat(change, self._changed).mean[0]

    def distance(self, picture):
        """Return 0 for this very screen, and 1 for the one before."""
        return ImageStat.Stat(self._difference(picture), self._changed).mean[0] / self._change

    def is_in(self, picture):
        """Whether a screenshot shows this screen."""
        return picture.size == self.picture.size and self.distance(picture) < _TOLERANCE

    def _difference(self, other):
        both = (picture.convert("RGB").reduce(_GRAIN) for picture in (self.picture, other))
        return ImageChops.difference(*both).convert("L")
