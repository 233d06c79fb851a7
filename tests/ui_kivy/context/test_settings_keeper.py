"""Two windows on one data folder."""

from eventstore.userdata.settings import load_settings
from ui_kivy.context.settings_keeper import SettingsKeeper


def test_a_resize_keeps_what_another_window_has_saved(ui, tmp_path):
    ui.app.settings_keeper.set("volume", 10)
    other = SettingsKeeper(tmp_path, ui.app.toasts)
    other.settings.remember_name("Ada")
    other.set("volume", 20)
    ui.app.settings_keeper.set("window_size", [900, 600])
    saved = load_settings(tmp_path)
    assert (saved.names, saved.volume, saved.window_size) == (["Ada"], 20, [900, 600])
