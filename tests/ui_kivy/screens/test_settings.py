"""Settings take effect, and are saved, at once."""

import pytest

from core.registry.games import GAMES
from eventstore.userdata.folder import SETTINGS_FILE
from eventstore.userdata.settings import load_settings
from tests.support.playing import begin, labels
from ui_kivy.screens.home import HomeScreen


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


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "content", ['{"volume": ', '{"volume": [], "names": ["", "\\ud800"], "games": {"madn": 1}}']
)
def test_broken_settings_do_not_keep_a_game_from_being_set_up(launch, tmp_path, game, content):
    (tmp_path / SETTINGS_FILE).write_text(content)
    ui = launch()
    ui.tap(f"new {game}")
    assert (ui.app.settings.volume, ui.app.settings.names) == (70, [])
    assert type(ui.front) is not HomeScreen
