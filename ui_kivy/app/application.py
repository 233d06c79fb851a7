"""The Kivy application: connects the window's events to the open screens."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from kivy.app import App
from kivy.base import ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.widget import Widget

from core.support.errors import Error
from ui_kivy.app.dropped_files import open_file
from ui_kivy.app.error_reporter import DialogReporter
from ui_kivy.app.first_screen import follow_intent
from ui_kivy.app.icon import ICON
from ui_kivy.app.input_router import InputRouter
from ui_kivy.app.intent import Intent
from ui_kivy.app.navigator import ScreenNavigator
from ui_kivy.app.safety_net import SafetyNet
from ui_kivy.app.sharing_strip import SharingStrip
from ui_kivy.app.visibility import Visibility
from ui_kivy.context.app_context import AppContext
from ui_kivy.context.service import ServiceFactory
from ui_kivy.screens.home import HomeScreen
from ui_kivy.screens.shelf import leave_note
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.widgets.progress import ProgressDialog


class SpielkisteApp(App):
    """Shows the home screen first, then opens the store and follows the intent.

    Args:
        folder: The data folder.
        intent: What to show first.
        new_service: Makes the game service, once a guest is invited.
        when_launched: Is called once, after the first attempt to open the store.

    Attributes:
        context: The services that all screens share.
        failure: Why the data folder could not be opened, if it could not.
    """

    title = "Spielkiste"
    icon = str(ICON)

    def __init__(
        self,
        folder: Path,
        intent: Intent | None = None,
        new_service: ServiceFactory | None = None,
        when_launched: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        reporter = partial(DialogReporter, give_up=self._show_failure)
        self.context = AppContext(folder, ScreenNavigator, reporter, new_service)
        self.failure: Error | None = None
        self._intent = intent
        self._when_launched = when_launched
        self._opening_size = list(Window.system_size)
        self._safety_net = SafetyNet(self.context)
        resized = Clock.create_trigger(self._resized, -1)
        self._window_events = {
            "size": resized,
            # Only this one changes when the window moves to a screen of another density.
            "width": resized,
            "on_drop_file": lambda _window, path, *_where: self._dropped(path),
        }

    def build(self) -> Widget:
        """Show the home screen, still without the store."""
        Window.clearcolor = theme.BACKGROUND
        self._input = InputRouter(self.context)
        self._visibility = Visibility(self.context.stack)
        self._sharing_strip = SharingStrip(self.context)
        # Last bound is first called, so a window that starts minimised opens its store too.
        Window.bind(**self._window_events, on_flip=self._first_frame_shown)
        ExceptionManager.add_handler(self._safety_net)
        self.context.stack.viewport.fit(*Window.size)
        self.context.stack.open(HomeScreen(self.context))
        return self.context.stack.viewport

    def on_stop(self) -> None:
        """Stop listening to the window, and close the context. Kivy may call this twice."""
        Window.unbind(**self._window_events, on_flip=self._first_frame_shown)
        Clock.unschedule(self._finish_launch)
        Clock.unschedule(self._remember_size)
        self._remember_size()
        self._input.close()
        self._visibility.close()
        self._sharing_strip.close()
        ExceptionManager.remove_handler(self._safety_net)
        self._safety_net.close()
        # Closing the screens stores a running game's last ticks.
        self.context.stack.restack([])
        if self.context.store_handle.is_open:
            leave_note(self.context.store, self.context.folder)
        self.context.close()

    def end_background_work(self) -> None:
        """Cancel the work that a dialog shows, stop sharing, and wait for what is being written.

        It leaves the screens alone: one that was interrupted in mid-step must store nothing.
        """
        for layer in self.context.stack.layers:
            if isinstance(layer, ProgressDialog):
                layer.closed()
        self.context.hosting.close()
        self.context.jobs.close()

    def open_settings(self, *_arguments: object) -> bool:
        """Keep Kivy's own settings panel shut."""
        return False

    def _first_frame_shown(self, _window: object) -> None:
        Window.unbind(on_flip=self._first_frame_shown)
        Clock.schedule_once(self._finish_launch)

    def _finish_launch(self, _seconds: float) -> None:
        try:
            self._open_store()
        finally:
            self._when_launched()

    def _open_store(self) -> None:
        # Late, because they load SQLAlchemy.
        from eventstore.projections.rebuild import RebuildNeededError
        from ui_kivy.screens.rebuilding import RebuildDialog

        context = self.context
        try:
            context.store_handle.open()
            if self.failure is None:
                context.stack.rebuild()
            else:
                context.stack.restack([HomeScreen(context)])
        except RebuildNeededError as needed:
            context.stack.open(RebuildDialog(context, needed, self._go_on, self._show_failure))
        except Error as failure:
            self._show_failure(failure)
        else:
            self._go_on()

    def _show_failure(self, failure: Error) -> None:
        from ui_kivy.screens.failure import FailureScreen

        self.failure = failure
        self.context.stack.restack([FailureScreen(self.context, failure, self._open_store)])
        self.context.hosting.close()
        self.context.store_handle.close()

    def _go_on(self) -> None:
        self.failure = None
        self.context.store_handle.start_backup()
        intent, self._intent = self._intent, None
        follow_intent(self.context, intent)

    def _resized(self, _seconds: float) -> None:
        Window.update_viewport()
        self.context.stack.viewport.fit(*Window.size)
        self.context.stack.rebuild()
        # Once the dragging has stopped.
        Clock.unschedule(self._remember_size)
        Clock.schedule_once(self._remember_size, 1)

    def _remember_size(self, _seconds: float = 0) -> None:
        size = [int(side) for side in Window.system_size]
        if not Window.fullscreen and size != (
            self.context.settings.window_size or self._opening_size
        ):
            self.context.settings_keeper.set("window_size", size)

    def _dropped(self, path: bytes) -> None:
        if self.context.store_handle.is_open:
            open_file(self.context, Path(os.fsdecode(path)))
