"""The synthesiser, and the speaker with a real mixer."""

import subprocess
import sys
import wave
from array import array
from io import BytesIO
from itertools import pairwise

import pytest

from tests.support.desktop import clean_environment
from ui_kivy.toolkit.audio.speaker import amplitude
from ui_kivy.toolkit.audio.synth import Note
from ui_kivy.toolkit.audio.waves import RATE, render

# Plays an effect. With a device, it waits for the sound and prints the size of the mixer's buffer;
# without one, whether the mixer opens.
PLAY = """
import ctypes, os, pathlib, queue, sys, time
from ui_kivy.app.launch import open_window
open_window()
from eventstore.userdata.settings import Settings
from ui_kivy.toolkit.sdl import library, open_mixer
from ui_kivy.toolkit.effects import Effects
from ui_kivy.toolkit.audio.synth import FANFARE
effects = Effects(Settings(volume=int(sys.argv[1])))
effects.play(FANFARE)
if "SDL_DISKAUDIOFILE" in os.environ:
    while not any(pathlib.Path(os.environ["SDL_DISKAUDIOFILE"]).read_bytes()):
        time.sleep(0.05)
    mixer, sizes = library("kivy.core.audio.audio_sdl2", ""), queue.SimpleQueue()
    Listener = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    listener = Listener(lambda _data, _samples, size: sizes.put(size))
    mixer.Mix_SetPostMix(listener, None)
    print(sizes.get())
    mixer.Mix_SetPostMix(None, None)
else:
    print(open_mixer())
"""
BYTES_PER_SECOND = 44100 * 4


def samples_of(*notes):
    with wave.open(BytesIO(render(notes))) as reader:
        return array("h", reader.readframes(reader.getnframes()))


def play(volume, **variables):
    environment = clean_environment(SDL_VIDEODRIVER="offscreen", **variables)
    command = [sys.executable, "-c", PLAY, str(volume)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=90)


def test_a_note_has_its_length_and_pitch_and_does_not_click():
    samples = samples_of(Note(0, 0.5, 440))
    assert len(samples) == pytest.approx(RATE / 2, abs=1)
    assert sum(a <= 0 < b for a, b in pairwise(samples)) == pytest.approx(220, abs=2)
    assert samples[0] == samples[-1] == 0


def test_notes_that_are_too_loud_together_are_clipped():
    assert max(samples_of(*[Note(0, 0.1, 440, loudness=1)] * 4)) == 32767


@pytest.mark.parametrize(("volume", "least_peak"), [(70, 500), (5, 100)])
def test_an_effect_reaches_the_audio_device_through_the_short_buffer(tmp_path, volume, least_peak):
    done = play(volume, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tmp_path / "pcm"))
    assert done.returncode == 0, done.stderr
    assert max(array("h", (tmp_path / "pcm").read_bytes())) > least_peak
    assert int(done.stdout) / BYTES_PER_SECOND < 0.012


def test_no_audio_device_means_silence():
    done = play(70, SDL_AUDIODRIVER="none")
    assert (done.returncode, done.stdout) == (0, "False\n"), done.stderr
    assert "Traceback" not in done.stderr


def test_each_step_of_the_volume_is_another_of_the_mixers_levels():
    levels = [int(128 * amplitude(volume)) for volume in range(5, 101, 5)]
    assert levels == sorted(set(levels))
    assert levels[-1] == 128
