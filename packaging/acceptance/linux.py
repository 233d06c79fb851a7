"""This very Debian, with a user folder of its own. The package is really installed, by apt."""

import os
import shlex
import subprocess
from configparser import ConfigParser
from pathlib import Path

from acceptance.system import DIST, USER, VERSION, System
from tests.support.desktop import Desktop

_SHARE = Path("/usr/share")
_PROGRAM = Path("/opt/spielkiste")
_OUTDATED = _PROGRAM / "_internal" / "outdated.pyc"


def systems(scratch):
    """Yield the one set-up."""
    if _PROGRAM.exists():
        raise SystemExit("Spielkiste is installed here, and the check would remove it.")
    yield Linux(scratch)


class _Desktop(Desktop):
    def _take_window(self):
        # By its title, as a message box does not say which process it belongs to.
        facts = self.run("sh", "-c", "xwininfo -int -name Spielkiste 2>/dev/null || true")
        if "IsViewable" not in facts:
            return False
        self._window = facts.partition("Window id:")[2].split()[0]
        try:
            self._xdotool("windowfocus", self._window)
        except subprocess.CalledProcessError:
            return False
        return True


class Linux(System):
    """Needs root, or sudo."""

    name = "linux"

    def __init__(self, scratch):
        self.home = scratch / USER
        self.home.mkdir()
        self.data_folder = self.home / ".local" / "share" / "spielkiste"
        self._scratch = scratch
        (self._deb,) = DIST.glob(f"spielkiste_{VERSION}_*.deb")

    def desktop(self, opengl=True):
        unset = dict.fromkeys(("SPIELKISTE_DATA_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), "")
        variables = unset | {"HOME": str(self.home), "LANGUAGE": "de", "LC_ALL": "C.UTF-8"}
        return _Desktop(options=() if opengl else ("-extension", "GLX"), variables=variables)

    def install_older(self, desktop):
        # This package under a lower number, and with one more file.
        tree, older = self._scratch / "older", self._scratch / "older.deb"
        _run("dpkg-deb", "--raw-extract", self._deb, tree)
        control = tree / "DEBIAN" / "control"
        control.write_bytes(control.read_bytes().replace(b"\nVersion: ", b"\nVersion: 0~"))
        (tree / _OUTDATED.relative_to("/")).touch()
        _run("dpkg-deb", "--root-owner-group", "-Znone", "--build", tree, older)
        _apt("update")
        _apt("install", "desktop-file-utils", "shared-mime-info", "libglib2.0-bin", older)
        return _OUTDATED

    def install(self, desktop):
        _apt("install", self._deb)
        assert _run("dpkg-query", "--show", "-f${Version}", "spielkiste") == VERSION

    def uninstall(self, desktop):
        _apt("purge", "spielkiste")
        places = ("applications", "mime", "icons", "doc")
        left = [path for place in places for path in (_SHARE / place).rglob("*spielkiste*")]
        left += filter(os.path.lexists, (_PROGRAM, "/usr/bin/spielkiste"))
        assert not left, left

    def console(self):
        return ["/usr/bin/spielkiste"]

    def window(self):
        return [str(_PROGRAM / "spielkiste-window")]

    def menu_entry(self, desktop):
        return _command_of("spielkiste.desktop")

    def double_click(self, desktop, file):
        kind = desktop.run("gio", "info", "--attributes=standard::content-type", file).split()[-1]
        default = desktop.run("gio", "mime", kind).splitlines()[0].split()[-1]
        return [*_command_of(default), str(file)]

    def unpack_portable(self, folder):
        (archive,) = DIST.glob(f"Spielkiste-{VERSION}-linux-*.tar.xz")
        folder.mkdir()
        _run("tar", "-xf", archive, "-C", folder)
        return [str(folder / "spielkiste" / "spielkiste-window")]

    def tidy(self):
        if _PROGRAM.exists():
            _apt("purge", "spielkiste")


def _command_of(entry):
    path = _SHARE / "applications" / entry
    _run("desktop-file-validate", path)
    parser = ConfigParser(interpolation=None)
    parser.read(path, encoding="utf-8")
    assert list(_SHARE.glob(f"icons/hicolor/*/apps/{parser['Desktop Entry']['Icon']}.png"))
    return [word for word in shlex.split(parser["Desktop Entry"]["Exec"]) if word != "%f"]


def _apt(*arguments):
    as_root = ["sudo"] if os.geteuid() else []
    quietly = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--no-install-recommends"]
    _run(*as_root, *quietly, "-oDPkg::Lock::Timeout=300", *arguments)


def _run(*command):
    return subprocess.check_output(command, text=True)
