"""Frames into the bytes of a PNG or a GIF. It needs no OpenGL, so it can run as a job."""

import struct
from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from core.support.progress import Progress

MOST_BYTES = 8_000_000

_Colours = NDArray[np.uint32]

_UNCHANGED = 255
"""The palette's last entry is transparent, and leaves a pixel as it was."""
_EXACT_COLOURS = 96
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
_KEEP_WITH_TRANSPARENCY = 0b101
_TIMING = struct.Struct("<3sBHBx")


class Frame(NamedTuple):
    """One image.

    Attributes:
        size: Its width and height.
        pixels: RGBA bytes, the top row first. The opacity means nothing.
        seconds: How long it stands.
        share: How much of the whole picture is done with it. Only the last frame has 1.
    """

    size: tuple[int, int]
    pixels: bytes
    seconds: float = 0
    share: float = 1


def encode_png(frames: Iterable[Frame], progress: Progress) -> bytes:
    """Return the PNG file of a single frame."""
    (frame,) = frames
    progress(0.5)
    file = BytesIO()
    Image.frombytes("RGBA", frame.size, frame.pixels).convert("RGB").save(file, "PNG")
    progress(1)
    return file.getvalue()


def encode_gif(frames: Iterable[Frame], progress: Progress, most_bytes: int = MOST_BYTES) -> bytes:
    """Return a looping GIF file of at most so many bytes.

    Each frame holds only what has changed, in colours of its own. One that would take more than its
    share of the bytes is left out, and the one before stands for longer; the first and the last
    never are. Pillow's own writer cannot do that, and keeps every frame in memory.
    """
    shown: _Colours | None = None
    patches: list[bytes] = []
    seconds: list[float] = []
    spent = 0
    for frame in frames:
        width, height = frame.size
        colours = np.frombuffer(frame.pixels, "<u4").reshape(height, width) & np.uint32(0xFFFFFF)
        patch = _patch(shown, colours)
        # Noise takes 12 bits a pixel. Twice that is kept for the first frame and the last.
        whole = width * height * 8 // 5 + 1024
        allowed = whole + (most_bytes - 2 * whole) * frame.share
        if patch and (shown is None or frame.share == 1 or spent + len(patch) <= allowed):
            shown, spent = colours, spent + len(patch) + _TIMING.size
            patches.append(patch)
            seconds.append(0)
        seconds[-1] += frame.seconds
        progress(frame.share)
    header = struct.pack("<6sHHBxx", b"GIF89a", width, height, 0x70) + _LOOP_FOR_EVER
    return header + b"".join(map(_timed, patches, seconds)) + b";"


def _timed(patch: bytes, seconds: float) -> bytes:
    hundredths = round(100 * seconds)
    return _TIMING.pack(b"!\xf9\x04", _KEEP_WITH_TRANSPARENCY, hundredths, _UNCHANGED) + patch


def _patch(before: _Colours | None, after: _Colours) -> bytes:
    """Return the GIF image that turns one frame into the next; nothing if they are the same."""
    changed = np.ones(after.shape, bool) if before is None else before != after
    rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
    if not rows.size:
        return b""
    box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    indices = np.full(changed[box].shape, _UNCHANGED, np.uint8)
    palette, indices[changed[box]] = _quantised(after[changed])
    image = Image.fromarray(indices)
    image.putpalette(palette.ljust(3 * 256, b"\0"))
    corner = int(columns[0]), int(rows[0])
    return b"".join(GifImagePlugin.getdata(image, corner, include_color_table=True))


def _quantised(pixels: _Colours) -> tuple[bytes, NDArray[np.uint8]]:
    """Return a palette for these pixels, and the entry of each.

    The commonest colours stay exact, or whatever moves would leave a trail on a plain ground.
    """
    colours, which, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    channels = colours.astype("<u4").view(np.uint8).reshape(-1, 4)[:, :3]
    if len(colours) <= _UNCHANGED:
        return channels.tobytes(), which.astype(np.uint8)
    common, rare = np.split(np.argsort(-counts, kind="stable"), [_EXACT_COLOURS])
    reduced = Image.fromarray(channels[np.newaxis, rare]).quantize(_UNCHANGED - _EXACT_COLOURS)
    entries = np.empty(len(colours), np.uint8)
    entries[common] = np.arange(_EXACT_COLOURS)
    entries[rare] = np.asarray(reduced)[0] + _EXACT_COLOURS
    return channels[common].tobytes() + bytes(reduced.getpalette() or ()), entries[which]
