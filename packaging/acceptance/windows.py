"""Windows 10 as Wine plays it, in a fresh prefix for each of two screens."""

import os
import subprocess
import time
from zipfile import ZipFile

from acceptance.system import DIST, ROOT, USER, VERSION, System
from tests.support.desktop import Desktop

_INSTALLER = DIST / f"Spielkiste-{VERSION}-setup.exe"
_TASKBAR = 40
_USER_PATH = r"%USERPROFILE%\Werkzeuge"
_UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Spielkiste"
_FILE_TYPES = r"HKCU\Software\Classes"
_WITHOUT_CONSOLE = 2


def systems(scratch):
    """Yield a German laptop, and an English one that enlarges all by half."""
    yield Windows(scratch, (1366, 768), 100, "de_DE")
    yield Windows(scratch, (1920, 1080), 150, "en_GB")


class WineDesktop(Desktop):
    """A screen with room for a taskbar, on which one program may start another."""

    # On a busy machine, Wine takes minutes to install.
    patience = 300

    def __init__(self, screen, taskbar, options, variables):
        super().__init__(screen, options, variables)
        self._work_area = f"0,0,{screen[0]},{screen[1] - taskbar}"

    def __enter__(self):
        super().__enter__()
        area = "_NET_WORKAREA"
        self.run("xprop", "-root", "-format", area, "32c", "-set", area, self._work_area)
        return self

    def take(self, title):
        """Give the keyboard to the window whose title has these words, and say if there is one."""
        try:
            self._window = self._xdotool("search", "--onlyvisible", "--name", title).split()[0]
            self._xdotool("windowfocus", self._window)
        except subprocess.CalledProcessError:
            return False
        return True

    def _take_window(self):
        return self.take("Spielkiste")


class Windows(System):
    """The installer is judged by what Wine's shell makes of its entries."""

    def __init__(self, scratch, screen, percent, locale):
        self.name = "windows-{}x{}-{}".format(*screen, percent)
        self._prefix = scratch / self.name
        self.home = self._prefix / "drive_c" / "users" / USER
        self.data_folder = self.home / "AppData/Local/spielkiste"
        self._program = self.home / "AppData/Local/Programs/Spielkiste"
        self._menu = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self._screen, self._percent = screen, percent
        self._variables = _fresh_prefix(self._prefix, locale)
        self._set(r"HKCU\Control Panel\Desktop", "LogPixels", "REG_DWORD", 96 * percent // 100)
        self._set(r"HKCU\Environment", "Path", "REG_EXPAND_SZ", _USER_PATH)
        self._run("wineserver", "--wait")

    def desktop(self, opengl=True):
        options = () if opengl else ("-extension", "GLX")
        return WineDesktop(self._screen, _TASKBAR * self._percent // 100, options, self._variables)

    def install_older(self, desktop):
        # This installer, under a lower number and with one more file.
        assert b'level="asInvoker"' in _INSTALLER.read_bytes()
        self._keep_running()
        desktop.run("wine", _INSTALLER, "/S")
        self._set(_UNINSTALL_KEY, "DisplayVersion", "REG_SZ", "0.9.0")
        outdated = self._program / "_internal" / "outdated.pyc"
        outdated.touch()
        return outdated

    def install(self, desktop):
        self._refuses_while_open(desktop)
        installer = desktop.start("wine", _INSTALLER)
        self._keep(desktop, "installer")
        desktop.key("Return")
        desktop.wait_until(lambda: VERSION in self._query(_UNINSTALL_KEY))
        self._keep(desktop, "installed")
        desktop.repeat(lambda: desktop.key("Return"), until=lambda: installer.poll() == 0)
        # The last page offers to play.
        _until(lambda: desktop.take("^Spielkiste$"))
        _until(lambda: desktop.key("ctrl+q") or not desktop.take("^Spielkiste$"))
        assert VERSION in desktop.run("wine", "cmd", "/c", "spielkiste --version")
        assert self._query(r"HKCU\Environment").count(r"Programs\Spielkiste") == 1
        assert _subsystem(self._program / "spielkiste-window.exe") == _WITHOUT_CONSOLE

    def uninstall(self, desktop):
        desktop.start(*self._by_the_shell(self._program / "uninstall-spielkiste.exe"))
        self._keep(desktop, "uninstaller")
        _until(lambda: desktop.key("Return") or not desktop.take("Spielkiste"))
        assert not self._program.exists(), list(self._program.rglob("*"))
        assert not list(self._menu.glob("Spielkiste*"))
        assert self._query(r"HKCU\Environment").count(f"{_USER_PATH}\n") == 1
        for key in (_FILE_TYPES, _UNINSTALL_KEY.rpartition("\\")[0]):
            assert "spiel" not in self._query(key).lower()

    def console(self):
        return ["wine", str(self._program / "spielkiste.exe")]

    def window(self):
        return ["wine", str(self._program / "spielkiste-window.exe")]

    def menu_entry(self, desktop):
        return self._by_the_shell(self._menu / "Spielkiste.lnk")

    def double_click(self, desktop, file):
        # Windows lays the user's file types over the machine's, and Wine 8 reads only the latter.
        self._run("wine", "reg", "copy", _FILE_TYPES, r"HKLM\Software\Classes", "/s", "/f")
        return self._by_the_shell(file)

    def unpack_portable(self, folder):
        with ZipFile(DIST / f"Spielkiste-{VERSION}-windows.zip") as archive:
            archive.extractall(folder)
        return ["wine", str(folder / "spielkiste" / "spielkiste-window.exe")]

    def path(self, path):
        return "\\".join(("C:", *path.relative_to(self._prefix / "drive_c").parts))

    def tidy(self):
        subprocess.run(["wineserver", "--kill"], env=os.environ | self._variables, check=False)

    def _by_the_shell(self, file):
        # Wine cannot wait for what a shortcut starts, but the pipe stays open until that ends.
        return ["sh", "-c", 'wine start "$0" 2>&1 | cat', self.path(file)]

    def _refuses_while_open(self, desktop):
        before = sorted(self._program.rglob("*"))
        window = desktop.start(*self.window())
        assert desktop.run("sh", "-c", 'wine "$0" /S; echo $?', _INSTALLER).strip() == "2"
        assert sorted(self._program.rglob("*")) == before
        desktop.repeat(lambda: desktop.key("ctrl+q"), until=lambda: window.poll() == 0)

    def _keep(self, desktop, name):
        desktop.wait_until(lambda: len(desktop.capture().getcolors(1 << 24)) > 50)
        desktop.capture(whole_screen=True).save(self.screenshots / f"{name}.png")

    def _keep_running(self):
        """Start Wine's services once. Otherwise each command would, and wait for their end."""
        self._run("wineserver", "--persistent")
        self._run("wine", "wineboot")

    def _set(self, key, name, kind, value):
        self._run("wine", "reg", "add", key, "/f", "/v", name, "/t", kind, "/d", str(value))

    def _query(self, key):
        command = ["wine", "reg", "query", key, "/s"]
        environment = os.environ | self._variables | {"DISPLAY": ""}
        return subprocess.run(
            command, env=environment, capture_output=True, encoding="cp850", check=False
        ).stdout

    def _run(self, *command):
        environment = os.environ | self._variables | {"DISPLAY": ""}
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)


def _fresh_prefix(prefix, locale):
    """Make a Windows for the user, and return the environment in which Wine runs it."""
    script = """
        source packaging/windows/wine.sh
        need_wine locales >&2
        mkdir -p "$LOCPATH" && localedef -f UTF-8 -i "$2" "$LOCPATH/$2.UTF-8"
        LC_ALL=$2.UTF-8 use_prefix "$1" >&2
        printf %s "$WINEDLLOVERRIDES"
    """
    variables = {"USER": USER, "LOCPATH": str(prefix.with_name("locales"))}
    command = ["bash", "-c", script, "bash", prefix, locale]
    overrides = subprocess.check_output(command, cwd=ROOT, env=os.environ | variables, text=True)
    return variables | {
        "WINEPREFIX": str(prefix),
        "WINEDLLOVERRIDES": overrides,
        "WINEDEBUG": "-all",
        "LC_ALL": f"{locale}.UTF-8",
        "SPIELKISTE_DATA_DIR": "",
    }


def _subsystem(program):
    content = program.read_bytes()
    header = int.from_bytes(content[0x3C:0x40], "little")
    return content[header + 0x5C]


def _until(condition):
    """Wait for a program that another one has started."""
    deadline = time.monotonic() + WineDesktop.patience
    while not condition():
        assert time.monotonic() < deadline, "nothing happened"
        time.sleep(0.3)
