"""What Hangman remembers: who played last, each player's list and aids, and the own lists."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from core.engine.events import NAMELESS
from core.engine.rules import Json
from core.hangman.options import default_list
from core.hangman.reader.reading import AUTOMATIC, Reading
from core.hangman.shipped import CHILDRENS_LISTS, LISTS
from core.people.state import People
from core.support.errors import Refused
from core.support.language import current_language
from core.support.text import printable
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.setup.aids import FOR_CHILDREN, STANDARD, Aids

GAME = "hangman"


class Preferences(BaseModel):
    """Part of the settings. A list is named by its key if it is shipped, else by its path."""

    name: str = NAMELESS
    lists: dict[str, str] = {}
    files: list[str] = []
    removed: list[str] = []
    aids_by_name: dict[str, Aids] = {}
    readings: dict[str, Json] = {}

    @classmethod
    def of(cls, app: AppContext) -> "Preferences":
        """Return what is remembered, under today's names; or the defaults if that is broken."""
        try:
            preferences = cls.model_validate(app.settings.games.get(GAME, {}))
        except ValidationError:
            return cls()
        preferences.follow(app.store.people.current())
        return preferences

    @property
    def chosen(self) -> str:
        """The present player's list."""
        chosen = self.lists.get(self.name)
        return chosen if chosen is not None and chosen in (*LISTS, *self.files) else default_list()

    @property
    def aids(self) -> Aids:
        """The help that the present player gets."""
        return self.aids_of(self.name)

    @property
    def options(self) -> Json:
        """The options of the present player's next word."""
        source = {"list" if self.chosen in LISTS else "words": self.chosen}
        reading = self.reading_of(self.chosen).options
        # A column of clues would otherwise switch them on.
        clues = {"clues": self.aids.clues} if "clue_column" in reading else {}
        return {**source, "name": self.name, **self.aids.options(self.chosen), **reading, **clues}

    def aids_of(self, name: str) -> Aids:
        """Return the help that a person gets."""
        return self.aids_by_name.get(name, STANDARD)

    def reading_of(self, path: str) -> Reading:
        """Return how a file is to be read, or no corrections if what is remembered is broken."""
        try:
            return Reading.of(self.readings.get(path, {}))
        except Refused:
            return AUTOMATIC

    def use(self, path: str, reading: Reading, has_clues: bool) -> None:
        """Make a file the present player's list, to be read like this and with its clues shown."""
        self.choose(path)
        self.readings[path] = reading.options
        if has_clues:
            self.aids_by_name[self.name] = self.aids.model_copy(update={"clues": True})

    def set_aids(self, aids: Aids) -> None:
        """Set the present player's aids. Asking for a topic leads to a list that has topics.

        Short words and the preset for children lead there too, but never away from an own list.
        """
        easier = aids is FOR_CHILDREN or (aids.short and not self.aids.short)
        self.aids_by_name[self.name] = aids
        if self.chosen not in CHILDRENS_LISTS and (aids.topic or (easier and self.chosen in LISTS)):
            self.choose(current_language())

    def choose(self, chosen: str) -> None:
        """Make a list the present player's, and keep it among the own ones if it is a file."""
        self.lists[self.name] = chosen
        if self.aids.topic and chosen not in CHILDRENS_LISTS:
            self.aids_by_name[self.name] = self.aids.model_copy(update={"topic": None})
        if chosen not in (*LISTS, *self.files):
            self.files.append(chosen)

    def take_up(self, typed: Iterable[Path]) -> None:
        """Offer typed lists that are not known yet, such as those from a backup."""
        known = {*self.files, *self.removed}
        self.files += [
            path for path in map(str, typed) if path not in known and path == printable(path)
        ]

    def remove(self, path: str, typed: bool) -> None:
        """Stop offering an own list. One in the data folder must not be taken up again."""
        self.readings.pop(path, None)
        self.files.remove(path)
        if typed and path not in self.removed:
            self.removed.append(path)

    def move(self, old: str, new: str) -> None:
        """Follow an own list to its new path."""
        self.files = list(dict.fromkeys(new if path == old else path for path in self.files))
        self.lists = {name: new if key == old else key for name, key in self.lists.items()}
        self.readings[new] = self.readings.pop(old, {})

    def follow(self, people: People) -> None:
        """Follow renames and merges. Someone who has choices of their own keeps those."""
        self.name = people.resolve(self.name)
        _rename_keys(self.lists, people)
        _rename_keys(self.aids_by_name, people)

    def hand_to(self, name: str) -> None:
        """Change the player. Someone who has not played under this name keeps the present list.

        The aids stay only with the same person: one who had given no name yet.
        """
        if name != self.name:
            if self.name == NAMELESS and name not in self.lists:
                self.aids_by_name.setdefault(name, self.aids)
            self.lists.setdefault(name, self.chosen)
            self.name = name

    def adopt(self, options: Json) -> None:
        """Take over a match's player and list."""
        self.name = options["name"]
        if chosen := options.get("list") or options.get("words"):
            self.choose(chosen)
            if reading := Reading.of(options).options:
                self.readings.setdefault(chosen, reading)

    def save(self, app: AppContext) -> None:
        """Write this into the settings, if it differs from what is there."""
        if self.model_dump() != app.settings.games.get(GAME):
            app.settings.games[GAME] = self.model_dump()
            if self.name != NAMELESS:
                app.settings.remember_name(self.name)
            app.settings_keeper.save()


def _rename_keys(by_name: dict[str, Any], people: People) -> None:
    for stored in list(by_name):
        if (present := people.resolve(stored)) not in by_name:
            by_name[present] = by_name.pop(stored)
