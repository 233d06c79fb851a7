"""The settings. Each takes effect, and is saved, at once."""

from functools import partial

from core.support.language import Language, _, current_language, use_language
from ui_kivy.context.app_context import AppContext
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.audio.synth import melody
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.choices import Choice, Slider, Switch
from ui_kivy.toolkit.widgets.element import Label, Panel
from ui_kivy.toolkit.window import toggle_fullscreen

_SAMPLE = melody(0, 784, ring=0.15)
_ROWS = 7
_SWITCHES = ("play_forced_moves", "table_mode", "reduced_motion")


def setting_switch(app: AppContext, rect: Rect, name: str) -> Switch:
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
        rect,
        name,
        wording[name],
        getattr(app.settings, name),
        partial(app.settings_keeper.set, name),
    )


def pace_names() -> dict[str, str]:
    """Return what each pace is called."""
    return {"calm": _("Calm"), "normal": _("Normal"), "fast": _("Fast")}


def volume_slider(app: AppContext, rect: Rect) -> Slider:
    """Return the slider for the volume, which lets each new one be heard."""

    def change(volume: int) -> None:
        app.settings_keeper.set("volume", volume)
        app.effects.play(_SAMPLE)

    return Slider(rect, "volume", app.settings.volume, 100, change, step=5)


class SettingsScreen(Screen):
    """Offers every setting, and the buttons for full screen and quitting."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, focus="language")

    def build(self, area: Rect) -> None:
        """Add a row for each setting, and the buttons."""
        app, settings = self.app, self.app.settings
        body = self.add_header(area, _("Settings"))
        body = body.centred(760, body.height).cut_top(min(body.height, _ROWS * 84))[0]
        language, volume, pace, *switches, window = body.rows(_ROWS, 10)

        languages: dict[Language, str] = {"de": "Deutsch", "en": "English"}
        room = self._add_row(language, _("Language"))
        self.add(Choice(room, "language", languages, current_language(), self._set_language))
        room = self._add_row(volume, _("Volume"))
        self.add(volume_slider(app, room))
        room = self._add_row(pace, _("Pace"))
        self.add(
            Choice(
                room,
                "pace",
                pace_names(),
                str(settings.pace),
                partial(app.settings_keeper.set, "pace"),
            )
        )
        for name, row in zip(_SWITCHES, switches, strict=True):
            self.add(setting_switch(app, row, name))
        self.add_buttons(
            window.centred(window.width, theme.BUTTON_HEIGHT),
            [
                Action("fullscreen", _("Full screen on/off"), toggle_fullscreen),
                Action("quit", _("Quit Spielkiste"), app.navigator.quit),
            ],
        )

    def _add_row(self, row: Rect, title: str) -> Rect:
        self.add(Panel(row, radius=theme.RADIUS))
        room, words = row.inset(theme.PADDING, 0).cut_right(row.width * 0.55, theme.GAP)
        self.add(Label(words, title))
        return room.centred(room.width, theme.ICON_BUTTON)

    def _set_language(self, language: Language) -> None:
        use_language(language)
        self.app.stack.rebuild()
        self.app.settings_keeper.set("language", language)
