"""Sounds that are made ahead of their use."""

from ui_kivy.toolkit.audio import speaker
from ui_kivy.toolkit.audio.synth import melody


def test_sounds_are_prepared_once_and_one_in_a_frame(ui, monkeypatch):
    sounds, loaded = [melody(0, hertz) for hertz in (101, 102, 103)], []
    monkeypatch.setattr(speaker, "_load", lambda sound: loaded.append(sound) or [])
    ui.app.effects.prepare([*sounds, *sounds])
    for frames in range(8):
        assert [sound for sound in loaded if sound in sounds] == sounds[:frames]
        ui.wait()
