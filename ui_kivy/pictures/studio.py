"""Sets a game's poster under a heading, and takes its frames. Only the drawing thread may."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from core.support.errors import Refused
from core.support.progress import Progress, no_progress
from ui_kivy.pictures.camera import Camera
from ui_kivy.pictures.encoding import Frame, encode_gif, encode_png
from ui_kivy.pictures.order import Order
from ui_kivy.pictures.script import FRAME_SECONDS, Script, write_script
from ui_kivy.registry.games import game_ui
from ui_kivy.registry.poster import Credits
from ui_kivy.screens.listing import written_date
from ui_kivy.screens.origin import match_heading
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.element import Drawing

if TYPE_CHECKING:
    from core.engine.match import StoredMatch
    from eventstore.store import EventStore

AREA = Rect(0, 0, 1440, 810)
STILL_WIDTH = 1920
MOVING_WIDTH = 960

_BRAND = "Spielkiste"
_HEADER_HEIGHT = 92
_OPENING_SECONDS = 0.6
_SHORTEST_REST = 0.4
_CLOSING_SECONDS = 3.5


class Shoot(NamedTuple):
    """A picture's frames, each drawn when it is asked for, and what makes its file of them."""

    frames: Iterator[Frame]
    encode: Callable[[Iterable[Frame], Progress], bytes]


def shoot(order: Order, store: "EventStore") -> Shoot:
    """Prepare the picture that an order asks for."""
    match, ui = order.match, game_ui(order.match.game.name)
    if not order.moves:
        return Shoot(iter([still(match, store, order.end)]), encode_png)
    script = write_script(match, order.start, order.end, ui.steps_per_second, ui.closing_steps)
    return Shoot(_Studio(match, store, script.positions[0], MOVING_WIDTH).film(script), encode_gif)


def make_picture(order: Order, store: "EventStore", progress: Progress = no_progress) -> None:
    """Draw a picture and write its file, all at once."""
    frames, encode = shoot(order, store)
    order.deliver(encode(frames, progress))


def still(
    match: "StoredMatch[Any]", store: "EventStore", position: int | None, width: int = STILL_WIDTH
) -> Frame:
    """Return the picture of a position, by default the last, with its result."""
    position = match.length if position is None else position
    return _Studio(match, store, position, width).closing(position)


class _Studio:
    def __init__(
        self, match: "StoredMatch[Any]", store: "EventStore", position: int, width: int
    ) -> None:
        self._camera = Camera(AREA, width)
        about = _credits(match, store)
        header, body = AREA.inset(theme.MARGIN, 0).cut_top(_HEADER_HEIGHT)
        with self._camera.in_focus():
            room = body.cut_bottom(theme.MARGIN)[1]
            self._poster = game_ui(match.game.name).poster(room, match, position, about)
            self._camera.add(Drawing(header, partial(_draw_header, match, about)))
            self._camera.add(self._poster)

    def film(self, script: Script) -> Iterator[Frame]:
        """Yield the frames. Between two of them the window has its own scale back."""
        camera, poster, count = self._camera, self._poster, len(script.positions)
        yield self._frame(_OPENING_SECONDS, 0)
        for step, position in enumerate(script.positions[1:], 1):
            with camera.in_focus():
                poster.show(position, script.seconds_per_step * script.animated)
            rest = script.seconds_per_step
            for frame in self._motion(step / count) if script.animated else ():
                rest = max(rest - frame.seconds, _SHORTEST_REST)
                yield frame
            yield self._frame(rest, step / count)
        yield from self._motion((count - 1) / count)
        yield self.closing(script.result_at)

    def closing(self, result_at: int) -> Frame:
        """Return the last frame, with the result at a position."""
        with self._camera.in_focus():
            self._poster.conclude(result_at)
        return self._frame(_CLOSING_SECONDS, 1)

    def _motion(self, share: float) -> Iterator[Frame]:
        while True:
            with self._camera.in_focus():
                if not self._poster.pass_time(FRAME_SECONDS):
                    return
            yield self._frame(FRAME_SECONDS, share)

    def _frame(self, seconds: float, share: float) -> Frame:
        return Frame(self._camera.size, self._camera.take(), seconds, share)


def _credits(match: "StoredMatch[Any]", store: "EventStore") -> Credits:
    roster = store.people.roster()
    try:
        day = store.listing(match.id).played.astimezone().date()
    except Refused:
        # A match file that is only being watched.
        return Credits(roster)
    return Credits(roster, day, store.time_played(match.id))


def _draw_header(match: "StoredMatch[Any]", about: Credits, rect: Rect) -> None:
    style = theme.HEADLINE.coloured(theme.ACCENT)
    brand, rest = rect.inset(4, 0).cut_right(text.width_of(_BRAND, style) + 44, 2 * theme.MARGIN)
    sign, name = brand.cut_left(32, 10)
    icon("die", sign.centre, 14, theme.ACCENT)
    text.write(_BRAND, name, style, "right")
    details = [match.game.title] if match.title else []
    if about.day is not None:
        details.append(written_date(about.day))
    detail, heading, quiet = " · ".join(details), match_heading(match), theme.Style(26, theme.MUTED)
    room = rest.width - text.width_of(detail, quiet) - theme.MARGIN
    title, rest = rest.cut_left(min(text.width_of(heading, theme.BRAND) + 1, room), theme.MARGIN)
    text.write(heading, title, theme.BRAND)
    text.write(detail, rest.moved(0, 5), quiet)
