"""The settings. Each takes effect, and is saved, at once."""

from functools import partial
from typing import TYPE_CHECKING

from core.support.language import Language, _, current_language, use_language
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.audio.synth import melody
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.choices import Choice, Slider, Switch
from ui_kivy.toolkit.widgets.element import Label, Panel

if TYPE_CHECKING:
    from ui_kivy.toolkit.stack import Shell

_SAMPLE = melody(0, 784, ring=0.15)
_ROWS = 7
_SWITCHES = ("play_forced_moves", "table_mode", "reduced_motion")


def setting_switch(shell: "Shell", rect: Rect, name: str) -> Switch:
    """Return the switch for one of the settings that are on or off."""
    wording = {
        "play_forced_moves": (
            _("Play forced moves"),
            _("When there is only one move, it plays itself."),
        ),
        "table_mode": (_("Table mode"), _("For a screen lying flat: the die comes to you.")),
        "reduced_motion": (_("Reduced motion"), _("No flashes, shaking or confetti.")),
    }
    return Switch(
        rect, name, wording[name], getattr(shell.settings, name), partial(shell.set, name)
    )


def volume_slider(shell: "Shell", rect: Rect) -> Slider:
    """Return the slider for the volume, which lets each new one be heard."""

    def change(volume: int) -> None:
        shell.set("volume", volume)
        shell.speaker.play(_SAMPLE)

    return Slider(rect, "volume", shell.settings.volume, 100, change, step=5)


class SettingsScreen(Screen):
    """One row for each setting."""

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell, focus="language")

    def build(self, area: Rect) -> None:
        """Add the rows."""
        shell, settings = self.shell, self.shell.settings
        body = self.add_header(area, _("Settings"))
        body = body.centred(760, body.height).cut_top(min(body.height, _ROWS * 84))[0]
        language, volume, pace, *switches, window = body.rows(_ROWS, 10)

        languages: dict[Language, str] = {"de": "Deutsch", "en": "English"}
        room = self._add_row(language, _("Language"))
        self.add(Choice(room, "language", languages, current_language(), self._set_language))
        room = self._add_row(volume, _("Volume"))
        self.add(volume_slider(shell, room))
        paces = {"calm": _("Calm"), "normal": _("Normal"), "fast": _("Fast")}
        room = self._add_row(pace, _("Pace"))
        self.add(Choice(room, "pace", paces, str(settings.pace), partial(shell.set, "pace")))
        for name, row in zip(_SWITCHES, switches, strict=True):
            self.add(setting_switch(shell, row, name))
        self.add_buttons(
            window.centred(window.width, theme.BUTTON_HEIGHT),
            [
                Action("fullscreen", _("Full screen on/off"), shell.toggle_fullscreen),
                Action("quit", _("Quit Spielkiste"), shell.quit),
            ],
        )

    def _add_row(self, row: Rect, title: str) -> Rect:
        self.add(Panel(row, radius=theme.RADIUS))
        room, words = row.inset(theme.PADDING, 0).cut_right(row.width * 0.55, theme.GAP)
        self.add(Label(words, title))
        return room.centred(room.width, theme.ICON_BUTTON)

    def _set_language(self, language: Language) -> None:
        use_language(language)
        self.shell.rebuild()
        self.shell.set("language", language)
