"""Replaces PyInstaller's hook, which opens a window and takes every provider that it finds."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, get_package_paths

_KIVY = Path(get_package_paths("kivy")[1])

hiddenimports = [
    # Compiled modules hide their imports.
    *(
        ".".join(("kivy", *path.relative_to(_KIVY).parent.parts, path.name.partition(".")[0]))
        for path in (_KIVY / "graphics").rglob("*")
        if path.suffix in (".so", ".pyd")
    ),
    "kivy.core.window.window_info",
    "kivy.weakmethod",
    # The providers that ui_kivy/app/launch.py chooses.
    "kivy.core.audio.audio_sdl2",
    "kivy.core.clipboard.clipboard_sdl2",
    "kivy.core.clipboard.clipboard_dummy",
    "kivy.core.image.img_sdl2",
    "kivy.core.text.text_sdl2",
    "kivy.core.window.window_sdl2",
]
# PyInstaller's run-time hook has Kivy look in this folder.
datas = [
    (source, str("kivy_install" / Path(folder).relative_to("kivy")))
    for source, folder in collect_data_files(
        "kivy", include_py_files=True, includes=["data", "modules/__init__.py"]
    )
]

if sys.platform == "win32":
    # Not ANGLE, which Kivy uses only when told to, nor SDL's decoders for formats we do not have.
    binaries = [
        (str(path), ".")
        for pattern in ("sdl2/bin/SDL2*.dll", "glew/bin/glew32.dll")
        for path in Path(sys.prefix, "share").glob(pattern)
    ]
