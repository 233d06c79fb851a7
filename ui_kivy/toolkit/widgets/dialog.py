"""Dialogs: a card over the dimmed screen."""

from collections.abc import Mapping, Sequence
from math import ceil

from kivy.input import MotionEvent

from core.support.language import _
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.audio.synth import Sound
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.confetti import Confetti
from ui_kivy.toolkit.widgets.element import Drawing, Label, Panel
from ui_kivy.toolkit.widgets.layer import Host, Layer

_PADDING = 24
_TITLE_HEIGHT = 44


class Dialog(Layer):
    """A layer that leaves the screen visible, and keeps all input from it.

    Attributes:
        closes_on_tap_outside: Set where closing by accident would lose nothing.
        cheer: What to play, with confetti, when it first comes to the front.
    """

    opaque = False
    closes_on_tap_outside = False
    cheer: Sound | None = None

    def came_to_front(self) -> None:
        """Play the cheer with confetti, the first time only."""
        if self.cheer is not None:
            self.host.effects.play(self.cheer)
            self.cheer = None
            if not self.host.effects.reduced_motion:
                self.add(Confetti(self.host.stack.viewport.area))

    def add_card(self, area: Rect, title: str, width: float, height: float) -> Rect:
        """Add the card with its title and a close button, and return the room for its content.

        The content gets the width and the height asked for, as far as the window allows.
        """
        self.add(Drawing(area, lambda rect: shapes.block(rect, theme.SCRIM)))
        outer = (width + 2 * _PADDING, height + _TITLE_HEIGHT + theme.GAP + 2 * _PADDING - 8)
        card = area.inset(theme.GAP).centred(*outer)
        self._card = self.add(Panel(card))
        strip, content = card.inset(_PADDING).moved(0, -8).cut_top(_TITLE_HEIGHT, theme.GAP)
        corner, strip = strip.cut_right(_TITLE_HEIGHT, theme.GAP)
        self.add(Label(strip, title, theme.TITLE))
        self.add(Button(corner.moved(8, 0), Action("close", "", self.go_back, "quiet", "close")))
        return content._replace(height=content.height + 8)

    def closing(self, action: Action) -> Action:
        """Return an action that closes this dialog first."""

        def run() -> None:
            self.host.stack.close(self)
            action.run()

        return action._replace(run=run)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        """Keep touches from the screen behind."""
        outside = not (touch.is_mouse_scrolling or self._card.rect.contains(touch.pos))
        # The second half of a double tap on the button that opened it must not close it again.
        if outside and self.closes_on_tap_outside and not touch.is_double_tap:
            self.go_back()
        else:
            super().on_touch_down(touch)
        return True


class Message(Dialog):
    """Says something, and offers an action beside Cancel, or just OK."""

    _WIDTH = 500

    def __init__(self, host: Host, title: str, content: str, action: Action | None = None) -> None:
        # Enter must never destroy something by accident.
        safe = action is not None and action.look != "danger"
        super().__init__(host, focus=action.name if action and safe else "dismiss")
        self.title = title
        self.content = content
        self._action = action

    def build(self, area: Rect) -> None:
        """Add the text and the buttons."""
        height = len(text.wrap(self.content, self._WIDTH, theme.BODY)) * theme.BODY.line_height
        body = self.add_card(area, self.title, self._WIDTH, height + 24 + theme.BUTTON_HEIGHT)
        row, words = body.cut_bottom(theme.BUTTON_HEIGHT, 24)
        self.add(Label(words, self.content, keep_breaks=True))
        if self._action is None:
            actions = [Action("dismiss", _("OK"), self.go_back, "primary")]
        else:
            actions = [Action("dismiss", _("Cancel"), self.go_back), self.closing(self._action)]
        self.add_buttons(row, actions)


def failure_message(host: Host, cause: str) -> Message:
    """Return the dialog that says why something could not be done."""
    return Message(host, _("That did not work"), cause)


class Menu(Dialog):
    """A list of actions, each of which closes the menu."""

    closes_on_tap_outside = True

    def __init__(
        self,
        host: Host,
        title: str,
        actions: Sequence[Action],
        dimmed: Mapping[str, bool] | None = None,
    ) -> None:
        super().__init__(host, focus=actions[0].name)
        self._dimmed = dimmed or {}
        self._title = title
        self._actions = actions

    def build(self, area: Rect) -> None:
        """Add a button for each action."""
        columns = 1 if len(self._actions) <= 5 else 2
        rows = ceil(len(self._actions) / columns)
        height = rows * (theme.BUTTON_HEIGHT + theme.GAP) - theme.GAP
        body = self.add_card(area, self._title, 240 + 150 * columns, height)
        for cell, action in zip(body.grid(columns, rows, theme.GAP), self._actions, strict=False):
            self.add(Button(cell, self.closing(action), self._dimmed.get(action.name, False)))
