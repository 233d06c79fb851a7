"""Settings take effect, and are saved, at once."""

from eventstore.userdata.settings import load_settings
from tests.support.playing import begin, labels


def test_each_setting_is_on_disk_as_soon_as_it_is_changed(ui, tmp_path):
    ui.tap("settings", "reduced_motion", "volume")
    ui.choose("pace", "fast")
    saved = load_settings(tmp_path)
    assert (saved.reduced_motion, saved.volume, saved.pace) == (True, 50, "fast")


def test_the_language_changes_in_mid_match(ui, tmp_path):
    begin(ui)
    english = ui.front.card.prompt.detail
    ui.tap("menu", "settings")
    ui.choose("language", "de")
    assert "Einstellungen" in labels(ui)
    ui.tap("back")
    assert ui.front.card.prompt.detail != english
    assert load_settings(tmp_path).language == "de"


def test_the_wheel_raises_the_volume_upwards_and_the_arrows_rightwards(ui):
    ui.tap("settings")
    before = ui.app.settings.volume
    # Kivy's name for the wheel turning up.
    ui.tap_at(ui.control("volume").rect.centre, "scrolldown")
    assert ui.app.settings.volume == before + 5
    ui.tab_to("volume")
    ui.press("right")
    assert ui.app.settings.volume == before + 10
