"""What Hangman remembers: who played last, each player's list, and the lists from files."""

from pydantic import BaseModel, ValidationError

from core.engine.events import NAMELESS
from core.engine.rules import Json
from core.hangman.options import default_list
from core.hangman.shipped import LISTS
from ui_kivy.context.app_context import AppContext

GAME = "hangman"


class Preferences(BaseModel):
    """Part of the settings. A list is named by its key if it is shipped, else by its path."""

    name: str = NAMELESS
    lists: dict[str, str] = {}
    files: list[str] = []

    @classmethod
    def of(cls, app: AppContext) -> "Preferences":
        """Return what is remembered, or the defaults if that is broken."""
        try:
            return cls.model_validate(app.settings.games.get(GAME, {}))
        except ValidationError:
            return cls()

    @property
    def chosen(self) -> str:
        """The present player's list."""
        chosen = self.lists.get(self.name)
        return chosen if chosen is not None and chosen in (*LISTS, *self.files) else default_list()

    @property
    def options(self) -> Json:
        """The options of the present player's next word."""
        return {"list" if self.chosen in LISTS else "words": self.chosen, "name": self.name}

    def choose(self, chosen: str) -> None:
        """Make a list the present player's, and keep it among the own ones if it is a file."""
        self.lists[self.name] = chosen
        if chosen not in (*LISTS, *self.files):
            self.files.append(chosen)

    def hand_to(self, name: str) -> None:
        """Change the player. Someone who has not played under this name keeps the present list."""
        if name != self.name:
            self.lists.setdefault(name, self.chosen)
            self.name = name

    def adopt(self, options: Json) -> None:
        """Take over a match's player and list."""
        self.name = options["name"]
        if chosen := options.get("list") or options.get("words"):
            self.choose(chosen)

    def save(self, app: AppContext) -> None:
        """Write this into the settings, if it differs from what is there."""
        if self.model_dump() != app.settings.games.get(GAME):
            app.settings.games[GAME] = self.model_dump()
            if self.name != NAMELESS:
                app.settings.remember_name(self.name)
            app.settings_keeper.save()
