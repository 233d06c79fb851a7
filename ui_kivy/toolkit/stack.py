"""The shell: which screen and dialogs are open, and what all of them share."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kivy.base import stopTouchApp
from kivy.clock import Clock
from kivy.core.window import Window

from core.support.errors import DamagedMatch, Error, Refused
from core.support.language import _
from eventstore.userdata.folder import MATCH_FILE_SUFFIX
from eventstore.userdata.settings import load_settings, save_settings
from ui_kivy.context.store_handle import Store
from ui_kivy.registry.games import GAME_UIS, game_ui
from ui_kivy.toolkit.audio.speaker import Speaker
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog, Message
from ui_kivy.toolkit.widgets.layer import Layer
from ui_kivy.toolkit.widgets.toast import Toast
from ui_kivy.toolkit.widgets.viewport import Viewport

if TYPE_CHECKING:
    from core.engine.match import Match
    from eventstore.store import EventStore


class Shell:
    """A stack of layers: the topmost screen is shown, with the dialogs above it.

    Attributes:
        folder: The data folder.
        store: The database in it.
        settings: The user's settings; call ``save_settings`` after changing them.
        speaker: Plays the sounds.
        viewport: The root widget.
        layers: The stack, home screen first.
        keyboard_in_use: Whether the last input was a key, so that the focus is to be shown.
        note: The toast on screen, if any.
        last_folder: Where the file picker opens.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.store = Store(folder)
        self.settings = load_settings(folder)
        self.speaker = Speaker(self.settings)
        self.viewport = Viewport()
        self.layers: list[Layer] = []
        self.keyboard_in_use = False
        self.note: Toast | None = None
        self.last_folder = Path.home()

    @property
    def box(self) -> "EventStore":
        """The matches."""
        return self.store.box

    @property
    def front(self) -> Layer | None:
        """The layer that gets the input."""
        return self.layers[-1] if self.layers else None

    def open(self, layer: Layer) -> None:
        """Put a screen or a dialog on top."""
        self.restack([*self.layers, layer])

    def close(self, layer: Layer) -> None:
        """Close a layer and all above it. The first screen stays."""
        if layer in self.layers[1:]:
            self.restack(self.layers[: self.layers.index(layer)])

    def replace(self, layer: Layer, successor: Layer) -> None:
        """Close a layer and all above it, and open another in its place."""
        self.restack([*self.layers[: self.layers.index(layer)], successor])

    def go_home(self) -> None:
        """Close everything but the first screen."""
        self.restack(self.layers[:1])

    def set_up(self, game: str, options: Mapping[str, object], seed: int | None = None) -> None:
        """Show the screen from which a new match begins."""
        self.restack([*self.layers[:1], game_ui(game).set_up(self, options, seed)])

    def play(self, match: "Match[Any]", resumed: bool = False) -> None:
        """Show a match for playing. Leaving it leads home."""
        self.restack([*self.layers[:1], game_ui(match.game.name).play(self, match, resumed)])

    def resume(self, match_id: str) -> None:
        """Load a stored match for playing."""
        self.play(self.box.load(match_id), resumed=True)

    def replay(self, match: "Match[Any]", at_end: bool = False) -> None:
        """Show a match in the replay viewer, at its beginning or its end."""
        from ui_kivy.replay.screen import ReplayScreen

        self.open(ReplayScreen(self, match, match.length if at_end else 0))

    def open_file(self, path: Path) -> None:
        """Import a dropped match file, or hand another to the game that takes its kind."""
        from ui_kivy.screens.match_files import import_file

        takers = {
            suffix: ui.open_file for ui in map(game_ui, GAME_UIS) for suffix in ui.file_suffixes
        }
        takers = {MATCH_FILE_SUFFIX: import_file, **takers}
        if path.suffix.lower() not in takers:
            kinds = ", ".join(takers)
            raise Refused(
                _(
                    "{name} cannot be used here. Drop one of these: {kinds}",
                    name=path.name,
                    kinds=kinds,
                )
            )
        takers[path.suffix.lower()](self, path)

    def show_rules(self, game: str | None) -> None:
        """Show the rules and the keys, opened at a game's page."""
        from ui_kivy.screens.rules import RulesScreen

        self.open(RulesScreen(self, game))

    def toast(self, content: str) -> None:
        """Show a short note that needs no answer."""
        self.clear_toast()
        self.note = Toast(self.viewport.area, content)
        self.note.redraw()
        self.viewport.add_widget(self.note)
        Clock.schedule_once(self.clear_toast, self.note.seconds)

    def clear_toast(self, _seconds: float = 0) -> None:
        """Take the note away."""
        Clock.unschedule(self.clear_toast)
        if self.note is not None:
            self.viewport.remove_widget(self.note)
            self.note = None

    def report(self, error: Error) -> None:
        """Say why something could not be done, and offer what is left of a damaged match."""
        if not isinstance(error, DamagedMatch):
            self.open(Message(self, _("That did not work"), str(error)))
            return
        from ui_kivy.screens.match_files import rescue_and_resume

        offer = _("Everything before the damage can be copied into a new match.")
        action = Action(
            "rescue",
            _("Rescue the beginning"),
            partial(rescue_and_resume, self, error.match_id),
            "primary",
        )
        self.open(Message(self, _("Damaged match"), f"{error}\n{offer}", action))

    def set(self, setting: str, value: object) -> None:
        """Change a setting, and save it."""
        setattr(self.settings, setting, value)
        self.save_settings()

    def save_settings(self) -> None:
        """Write the settings. If that fails, they still hold until the window closes."""
        try:
            save_settings(self.folder, self.settings)
        except OSError as failure:
            self.toast(_("The settings could not be saved: {cause}.", cause=failure.strerror))

    def toggle_fullscreen(self) -> None:
        """Fill the screen, or stop doing so."""
        Window.fullscreen = False if Window.fullscreen else "auto"

    def quit(self) -> None:
        """Close the window."""
        stopTouchApp()

    def use_keyboard(self, in_use: bool) -> None:
        """Show or hide the keyboard's focus."""
        if in_use != self.keyboard_in_use:
            self.keyboard_in_use = in_use
            if self.front is not None:
                self.front.show_focus()

    def rebuild(self) -> None:
        """Lay out all that is visible again, for a new window size or language."""
        self.clear_toast()
        for layer in _visible(self.layers):
            layer.rebuild()

    def restack(self, layers: list[Layer]) -> None:
        """Make these the open layers."""
        self.clear_toast()
        former, shown_before = self.front, _visible(self.layers)
        dropped = [layer for layer in self.layers if layer not in layers]
        self.layers = layers
        shown = _visible(layers)
        if former is not None:
            former.left_front()
            former.show_focus()
            for control in former.controls:
                control.call_off()
        for layer in shown_before:
            if layer not in shown:
                layer.dismantle()
                self.viewport.remove_widget(layer)
        for layer in dropped:
            layer.closed()
        for layer in shown:
            if layer not in shown_before:
                # Below a note that a closing layer has left.
                self.viewport.add_widget(layer, index=int(self.note is not None))
                layer.rebuild()
        if layers:
            layers[-1].show_focus()
            layers[-1].came_to_front()

    def shut_down(self) -> None:
        """Stop everything and release the store."""
        self.restack([])
        self.store.close()


def _visible(layers: list[Layer]) -> list[Layer]:
    screens = [index for index, layer in enumerate(layers) if not isinstance(layer, Dialog)]
    return layers[max(screens, default=0) :]
