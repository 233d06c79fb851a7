"""Choosing who plays: one of the known people, or a new name."""

from collections.abc import Callable, Collection

from core.people.decide import person_name
from core.support.errors import Refused
from core.support.language import _
from core.support.text import NAME_LIMIT
from ui_kivy.context.app_context import AppContext
from ui_kivy.people.known import known_people
from ui_kivy.people.tiles import TileDialog
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.text_entry import TextEntry


class PersonPicker(TileDialog):
    """Offers the known people, whoever played last first.

    Args:
        app: The window.
        title: What is asked.
        current: The stored name that is chosen now.
        on_choose: Gets a person's present name, or "" for no name, once the picker has closed.
        taken: Stored names whose people cannot be chosen, such as those in rival seats.
    """

    def __init__(
        self,
        app: AppContext,
        title: str,
        current: str,
        on_choose: Callable[[str], object],
        taken: Collection[str] = (),
    ) -> None:
        super().__init__(app)
        self.app = app
        self._title = title
        self._current = current
        self._on_choose = on_choose
        self._taken = taken

    def build(self, area: Rect) -> None:
        """Add the tiles and the buttons."""
        roster = self._roster = known_people(self.app, self._taken)
        current = roster.people.resolve(self._current)
        self._unavailable = roster.people.resolve_all(self._taken)
        row = self.add_tiles(
            area, self._title, roster.everyone, self._choose, current, self._unavailable
        )
        actions = [
            Action("new", _("New name"), self._ask_name, "primary"),
            Action("nobody", _("No name"), lambda: self._choose("")),
        ]
        if roster.everyone:
            edit = self.app.navigator.show_people
            actions.append(Action("people", _("Edit people"), lambda: edit(current)))
        self.add_buttons(row, actions)
        self.focus = self.focus or "new"

    def typed(self, characters: str) -> None:
        """Take typing as the beginning of a name."""
        if characters.isalnum():
            self._ask_name().typed(characters)

    def _ask_name(self) -> TextEntry:
        entry = TextEntry(self.app, _("New name"), "", NAME_LIMIT, self._take_typed)
        self.app.stack.open(entry)
        return entry

    def _take_typed(self, typed: str) -> None:
        if typed:
            self._choose(self._roster.recognise(person_name(typed)))

    def _choose(self, name: str) -> None:
        if name and name in self._unavailable:
            raise Refused(_("{name} is playing already.", name=name))
        self.app.stack.close(self)
        if name:
            self.app.settings.remember_name(name)
            self.app.settings_keeper.save()
        self._on_choose(name)
