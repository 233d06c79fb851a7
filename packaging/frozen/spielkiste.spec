"""PyInstaller's description of the program, for Linux and Windows.

It freezes the Spielkiste that is installed from a wheel beside PyInstaller, into one folder:

    spielkiste/spielkiste[.exe]          the command line
    spielkiste/spielkiste-window[.exe]   the same without a console, for menus and double clicks
    spielkiste/licences/
    spielkiste/_internal/
"""

import sys
from importlib.metadata import files, version
from importlib.resources import files as package_files
from pathlib import Path
from runpy import run_path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

HERE = Path(SPECPATH)
WINDOWS = sys.platform == "win32"

OURS = [
    file
    for file in files("spielkiste")
    if not file.parts[0].endswith((".dist-info", "..", "bin")) and file.suffix != ".pyc"
]
# The registries import by name, which no analysis can follow.
MODULES = [
    ".".join(file.with_suffix("").parts).removesuffix(".__init__")
    for file in OURS
    if file.suffix == ".py" and file.parts[0] != "migrations" and file.stem != "__main__"
]
# Alembic reads the migrations as files.
DATA = [
    (str(file.locate()), str(file.parent))
    for file in OURS
    if file.suffix != ".py" or file.parts[0] == "migrations"
]
# What our dependencies could use, but never do here.
UNUSED = [
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL._webp"),
    *("_bz2", "_curses", "readline", "tkinter"),
    *("docutils", "requests", "setuptools", "pkg_resources", "_distutils_hack"),
    *("kivy_deps", "pefile", "pywintypes", "win32api", "win32con", "win32evtlog", "win32file"),
    *("win32evtlogutil", "win32pdh", "kivy.lib.gstplayer"),
]

analysis = Analysis(
    [str(HERE / "command.py"), str(HERE / "window.py")],
    hiddenimports=[*MODULES, *collect_submodules("uvicorn")],
    datas=[*DATA, *copy_metadata("spielkiste")],
    hookspath=[str(HERE / "hooks")],
    excludes=UNUSED,
    # As plain files, because the LGPL lets the user replace this library.
    module_collection_mode={"bidi": "py"},
    # Otherwise each of the two executables would hold all modules.
    noarchive=True,
)
if WINDOWS:
    # The C library is part of Windows 10, and the one found here would be meant for Wine.
    analysis.binaries = [
        entry for entry in analysis.binaries if not entry[0].startswith(("api-ms-", "ucrtbase"))
    ]
else:
    # The system's graphics drivers fail to load beside an older copy of, say, libstdc++.
    analysis.exclude_system_libraries()
archive = PYZ(analysis.pure)


def description():
    """Return what Windows calls the program in the task manager and the firewall's question."""
    from PyInstaller.utils.win32 import versioninfo as info

    release = version("spielkiste")
    numbers = (*map(int, release.split(".")), 0)
    texts = {"FileDescription": "Spielkiste", "ProductName": "Spielkiste", "FileVersion": release}
    # English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


def program(name, script, console):
    """Return the executable that runs one of the two scripts, after PyInstaller's own."""
    others = {"command", "window"} - {script}
    return EXE(
        archive,
        [entry for entry in analysis.scripts if entry[0] not in others],
        name=name,
        console=console,
        icon=str(package_files("ui_kivy.app") / "icon.png") if WINDOWS else None,
        version=description() if WINDOWS else None,
        exclude_binaries=True,
    )


folder = COLLECT(
    program("spielkiste", "command", console=True),
    program("spielkiste-window", "window", console=False),
    analysis.binaries,
    analysis.datas,
    name="spielkiste",
)
contents = (*analysis.scripts, *analysis.pure, *analysis.binaries, *analysis.datas)
run_path(str(HERE / "licences.py"))["write_licences"](contents, Path(folder.name) / "licences")
