"""The files hold the frames that they were given, and a GIF keeps to its size."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageSequence

from core.support.progress import no_progress
from ui_kivy.pictures.encoding import Frame, encode_gif, encode_png

SIZE = (96, 54)


def noise(seed):
    return np.random.default_rng(seed).integers(0, 256, (SIZE[1], SIZE[0], 4), np.uint8)


def framed(images, seconds=0.05):
    return [
        Frame(SIZE, image.tobytes(), seconds, number / len(images))
        for number, image in enumerate(images, 1)
    ]


def decoded(content):
    return [
        (np.asarray(frame.convert("RGB")).astype(int), frame.info["duration"])
        for frame in ImageSequence.Iterator(Image.open(BytesIO(content)))
    ]


def test_a_png_is_exact_and_opaque():
    image = Image.open(BytesIO(encode_png(framed([noise(1)]), no_progress)))
    assert (image.format, image.mode) == ("PNG", "RGB")
    assert (np.asarray(image) == noise(1)[..., :3]).all()


def test_what_moves_over_a_plain_ground_leaves_no_trail():
    images = [np.full((SIZE[1], SIZE[0], 4), (243, 231, 203, 9), np.uint8) for _ in range(6)]
    for number, image in enumerate(images):
        image[10:40, 8 * number : 8 * number + 30] = noise(0)[:30, :30]
    for image, (shown, _duration) in zip(
        images, decoded(encode_gif(framed(images), no_progress)), strict=True
    ):
        ground = (image[..., :3] == (243, 231, 203)).all(axis=2)
        assert (shown[ground] == (243, 231, 203)).all()
        assert np.abs(shown - image[..., :3])[~ground].mean() < 12


def test_equal_frames_become_one_and_the_picture_loops():
    content = encode_gif(framed([noise(1), noise(1), noise(1), noise(2)]), no_progress)
    assert [duration for _image, duration in decoded(content)] == [150, 50]
    assert Image.open(BytesIO(content)).info["loop"] == 0


@pytest.mark.parametrize("most_bytes", [20_000, 50_000, 111_111])
def test_even_noise_keeps_to_the_size_and_to_its_time_and_both_ends(most_bytes):
    images = [noise(seed) for seed in range(40)]
    content = encode_gif(framed(images), no_progress, most_bytes)
    frames = decoded(content)
    assert most_bytes / 2 < len(content) <= most_bytes
    assert sum(duration for _image, duration in frames) == 40 * 50
    for end in (0, -1):
        assert np.abs(frames[end][0] - images[end][..., :3]).mean() < 16
