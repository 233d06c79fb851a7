"""How to steer and fire with each device."""

from core.support.language import _
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Label
from ui_kivy.toolkit.widgets.layer import Host


def controls() -> dict[str, str]:
    """Return each device's name with its controls."""
    return {
        _("Finger"): _(
            "Drag anywhere: the ship moves with your finger, and fires while it is down."
        ),
        _("Mouse"): _("The ship follows the pointer. The left button fires, the right one pauses."),
        _("Keyboard"): _("The arrows or W, A, S and D steer. Space fires, and Esc pauses."),
        _("Gamepad"): _("The stick or the pad steers. A fires, and Start pauses."),
    }


class ControlsDialog(Dialog):
    """Explains the controls, with a row for each device."""

    closes_on_tap_outside = True

    def __init__(self, host: Host) -> None:
        super().__init__(host, focus="done")

    def build(self, area: Rect) -> None:
        """Add each device's name and controls, and the OK button."""
        devices = controls()
        body = self.add_card(area, _("Controls"), 560, len(devices) * 68 + theme.BUTTON_HEIGHT + 12)
        button, body = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        for (device, how), row in zip(devices.items(), body.rows(len(devices), 8), strict=True):
            name, words = row.cut_left(120, theme.GAP)
            self.add(Label(name, device, theme.LABEL.coloured(theme.ACCENT)))
            self.add(Label(words, how))
        self.add_buttons(button, [Action("done", _("OK"), self.go_back, "primary")])
