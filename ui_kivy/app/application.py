"""The Kivy application: connects the window's events to the shell."""

import os
from collections.abc import Collection
from pathlib import Path

from kivy.app import App
from kivy.base import ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.widget import Widget

from core.support.errors import Error
from ui_kivy.app.intent import Intent, OpenFile, Replay, ReplayFile, Resume, SetUp, Start
from ui_kivy.app.launch import ICON
from ui_kivy.app.safety_net import SafetyNet
from ui_kivy.registry.games import game_ui
from ui_kivy.screens.home import HomeScreen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.input.gamepad import Gamepads
from ui_kivy.toolkit.input.keys import DIRECTIONS, Key, key_name
from ui_kivy.toolkit.stack import Shell
from ui_kivy.toolkit.widgets.layer import Layer


class SpielkisteApp(App):
    """The window.

    Attributes:
        shell: The open screens.
        failure: Why the data folder could not be opened, if it could not.
    """

    title = "Spielkiste"
    icon = str(ICON)

    def __init__(self, folder: Path, intent: Intent | None = None) -> None:
        super().__init__()
        self.shell = Shell(folder)
        self.failure: Error | None = None
        self._intent = intent
        self._opening_size = list(Window.system_size)
        self._safety_net = SafetyNet(self.shell)
        # Each key that is down, in the order pressed, with the layer that it went down on.
        self._held: dict[int, Layer] = {}
        resized = Clock.create_trigger(self._resized, -1)
        self._window_events = {
            "size": resized,
            # Only this one changes when the window moves to a screen of another density.
            "width": resized,
            "focus": self._focus_changed,
            "on_key_down": lambda _window, code, _scan, _text, held: self._key_down(code, held),
            "on_key_up": lambda _window, code, _scan: self._key_up(code),
            "on_textinput": self._typed,
            "on_drop_file": lambda _window, path, *_where: self._dropped(path),
            "on_touch_down": self._touched,
        }

    def build(self) -> Widget:
        """Show the home screen, still without the saved matches."""
        Window.clearcolor = theme.BACKGROUND
        Window.bind(**self._window_events, on_flip=self._first_frame_shown)
        self._gamepads = Gamepads(self._key_down, self._key_up)
        ExceptionManager.add_handler(self._safety_net)
        self.shell.viewport.fit(*Window.size)
        self.shell.open(HomeScreen(self.shell))
        return self.shell.viewport

    def on_stop(self) -> None:
        """Let go of the window and the store. Kivy may call this twice."""
        Window.unbind(**self._window_events, on_flip=self._first_frame_shown)
        Clock.unschedule(self._open_store)
        Clock.unschedule(self._remember_size)
        self._remember_size()
        self._gamepads.close()
        ExceptionManager.remove_handler(self._safety_net)
        self._safety_net.close()
        self.shell.shut_down()

    def open_settings(self, *_arguments: object) -> bool:
        """Keep Kivy's own settings panel shut."""
        return False

    def _first_frame_shown(self, _window: object) -> None:
        Window.unbind(on_flip=self._first_frame_shown)
        Clock.schedule_once(self._open_store)

    def _open_store(self, _seconds: float = 0) -> None:
        shell = self.shell
        try:
            box = shell.box
            if self.failure is None:
                shell.rebuild()
            else:
                shell.restack([HomeScreen(shell)])
        except Error as failure:
            from ui_kivy.screens.failure import FailureScreen

            self.failure = failure
            shell.store.close()
            shell.restack([FailureScreen(shell, failure, self._open_store)])
            return
        self.failure = None
        shell.store.start_backup()
        match self._intent:
            case SetUp(game, options, seed):
                shell.set_up(game, options, seed)
            case Start(game, options, seed):
                shell.play(box.new(game, game_ui(game).complete(shell, options), seed))
            case Resume(match_id):
                shell.resume(match_id)
            case Replay(match_id):
                shell.replay(box.load(match_id))
            case OpenFile(path):
                shell.open_file(path)
            case ReplayFile(watched, path):
                from ui_kivy.screens.match_files import FileReplayScreen

                shell.open(FileReplayScreen(shell, watched, path))

    def _resized(self, _seconds: float) -> None:
        Window.update_viewport()
        self.shell.viewport.fit(*Window.size)
        self.shell.rebuild()
        # Once the dragging has stopped.
        Clock.unschedule(self._remember_size)
        Clock.schedule_once(self._remember_size, 1)

    def _remember_size(self, _seconds: float = 0) -> None:
        size = [int(side) for side in Window.system_size]
        if not Window.fullscreen and size != (
            self.shell.settings.window_size or self._opening_size
        ):
            self.shell.set("window_size", size)

    def _focus_changed(self, _window: object, focused: bool) -> None:
        # Keys that are let go in another window are never reported.
        self._held.clear()
        if not focused and self.shell.front is not None:
            self.shell.front.lost_focus()

    def _dropped(self, path: bytes) -> None:
        if self.shell.store.is_open:
            self.shell.open_file(Path(os.fsdecode(path)))

    def _touched(self, _window: object, _touch: object) -> None:
        self.shell.use_keyboard(False)

    def _key_down(self, code: int, modifiers: Collection[str] = ()) -> bool:
        front = self.shell.front
        if front is None:
            return False
        key = Key.of(code, modifiers, repeat=code in self._held)
        self._held.setdefault(code, front)
        shortcuts = {
            "escape": front.go_back,
            "f1": front.show_help,
            "f11": self.shell.toggle_fullscreen,
        }
        if key.ctrl and key.name == "q":
            self.shell.quit()
        elif key.name in shortcuts:
            if not key.repeat:
                shortcuts[key.name]()
        else:
            front.key(key)
        if key.name in ("tab", "enter", "space", "escape", *DIRECTIONS):
            self.shell.use_keyboard(True)
        return True

    def _key_up(self, code: int) -> None:
        self._held.pop(code, None)
        if self.shell.front is not None:
            self.shell.front.key_up(key_name(code))

    def _typed(self, _window: object, characters: str) -> None:
        front = self.shell.front
        # A key's text arrives after the key, so the Space that opens a field would type into it.
        if front is not None and next(reversed(self._held.values()), front) is front:
            front.typed(characters)
