"""Share: a look at the picture, the choice of still or moving, the folder, and the work."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from functools import partial
from itertools import count
from os.path import lexists
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from kivy.clock import Clock
from kivy.graphics import Color, Rectangle
from kivy.graphics.texture import Texture

from core.engine.match import StoredMatch
from core.support.language import _
from core.support.progress import Progress
from ui_kivy.context.app_context import AppContext
from ui_kivy.pictures.encoding import Frame
from ui_kivy.pictures.order import MOVING, STILL, Order
from ui_kivy.pictures.studio import AREA, shoot, still
from ui_kivy.screens.match_files import file_stem
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import scale, shapes
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, SignedButton
from ui_kivy.toolkit.widgets.dialog import Dialog, Message
from ui_kivy.toolkit.widgets.element import Drawing, Label
from ui_kivy.toolkit.widgets.file_picker import FilePicker
from ui_kivy.toolkit.widgets.progress import ProgressDialog

_WIDTH = 720
_NOTE_HEIGHT = 50
_MOST_PREVIEW_PIXELS = 1440
_FRAMES_AHEAD = 3


class ShareDialog(Dialog):
    """Shows the picture of a position, by default the last, and offers to save it."""

    closes_on_tap_outside = True

    def __init__(self, app: AppContext, match: StoredMatch[Any], position: int | None) -> None:
        super().__init__(app, focus="still")
        self.app = app
        self._match = match
        self._position = position
        self._preview: Texture | None = None
        # It takes several frames' time, which the dialog does not wait for.
        Clock.schedule_once(self._take_preview)

    def build(self, area: Rect) -> None:
        """Add the picture, what it is good for, and a button for each kind."""
        aspect = AREA.width / AREA.height
        width = min(_WIDTH, area.width - 3 * theme.MARGIN)
        below = _NOTE_HEIGHT + theme.BUTTON_HEIGHT + 2 * theme.GAP
        body = self.add_card(area, _("Share"), width, width / aspect + below)
        buttons, body = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        note, preview = body.cut_bottom(_NOTE_HEIGHT, theme.GAP)
        self._easel = self.add(Drawing(preview.fit(aspect), self._draw_preview))
        hint = _(
            "Save it to send by messenger or mail. The moving picture shows how it came about."
        )
        self.add(Label(note, hint, theme.DETAIL, "centre"))
        actions = (
            Action("still", _("Picture"), partial(self._ask_where, STILL), "primary", "picture"),
            Action("moving", _("Moving picture"), partial(self._ask_where, MOVING), icon="play"),
        )
        for cell, action in zip(buttons.columns(2, theme.GAP), actions, strict=True):
            self.add(SignedButton(cell, self.closing(action)))

    def closed(self) -> None:
        """Do without a preview that is still to come."""
        Clock.unschedule(self._take_preview)

    def _take_preview(self, _seconds: float) -> None:
        pixels = min(round(_WIDTH * scale.pixels_per_unit()), _MOST_PREVIEW_PIXELS)
        frame = still(self._match, self.app.store, self._position, pixels)
        self._preview = Texture.create(size=frame.size, colorfmt="rgb")
        opaque = bytearray(frame.pixels)
        opaque[3::4] = b"\xff" * (len(opaque) // 4)
        self._preview.blit_buffer(bytes(opaque), colorfmt="rgba")
        self._easel.redraw()

    def _draw_preview(self, rect: Rect) -> None:
        Color(*(theme.BACKGROUND if self._preview is None else theme.WHITE))
        Rectangle(texture=self._preview, pos=tuple(map(scale.snap, rect[:2])), size=rect[2:])
        shapes.frame(rect.inset(-3), 8, 4, theme.RAISED)

    def _ask_where(self, suffix: str) -> None:
        save = partial(self._save, suffix)
        self.app.stack.open(
            FilePicker(self.app, _("Save to which folder?"), [STILL, MOVING], save, _("Save here"))
        )

    def _save(self, suffix: str, folder: Path) -> None:
        app, stem = self.app, file_stem(self._match)
        # Nobody has typed this name, so it must not cost an earlier picture.
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        target = next(path for name in names if not lexists(path := folder / (name + suffix)))
        order = Order(self._match, target, end=self._position)
        order.check(app.folder)
        where = _("Saved as {name} in {folder}", name=target.name, folder=str(folder))
        done = Message(app, _("Ready to send"), where)
        app.stack.open(MakingDialog(app, order, lambda _nothing: app.stack.open(done)))


class MakingDialog(ProgressDialog[None]):
    """Draws one of a picture's frames for each of the window's, while a job encodes them."""

    def __init__(self, app: AppContext, order: Order, then: Callable[[None], object]) -> None:
        self._frames, encode = shoot(order, app.store)
        # None follows the last frame.
        self._drawn: SimpleQueue[Frame | Exception | None] = SimpleQueue()

        def work(progress: Progress) -> None:
            order.deliver(encode(self._received(), progress))

        super().__init__(app, _("Making the picture"), work, then)
        Clock.schedule_interval(self._draw_next, 0)

    def closed(self) -> None:
        """Stop drawing, and wake the job so that it ends too."""
        super().closed()
        Clock.unschedule(self._draw_next)
        self._drawn.put(CancelledError())

    def _draw_next(self, _seconds: float) -> bool:
        """Return whether more is to come, which keeps this scheduled."""
        if self._drawn.qsize() >= _FRAMES_AHEAD:
            return True
        try:
            frame = next(self._frames, None)
        except Exception as failure:
            # It comes back as the job's, once this dialog has closed.
            self._drawn.put(failure)
            return False
        self._drawn.put(frame)
        return frame is not None

    def _received(self) -> Iterator[Frame]:
        for frame in iter(self._drawn.get, None):
            if isinstance(frame, Exception):
                raise frame
            yield frame
