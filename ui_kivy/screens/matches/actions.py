"""What can be done with a match in the list."""

from collections.abc import Callable
from typing import Any

from core.engine.match import StoredMatch
from core.support.errors import Refused
from core.support.language import _
from core.support.text import TITLE_LIMIT
from eventstore.projections.listings import Listing
from ui_kivy.context.app_context import AppContext
from ui_kivy.people.correction import correction_action
from ui_kivy.registry.games import game_ui
from ui_kivy.screens.listing import listing_lines
from ui_kivy.screens.match_files import ask_to_export
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message
from ui_kivy.toolkit.widgets.text_entry import TextEntry


class MatchActions:
    """The commands for one listed match. ``changed`` is called when the list is out of date."""

    def __init__(self, app: AppContext, listing: Listing, changed: Callable[[], object]) -> None:
        self._app = app
        self._listing = listing
        self._changed = changed

    def buttons(self) -> list[tuple[Action, bool]]:
        """Return the actions, each with whether it is dimmed."""
        over, unreadable = self._listing.over, self._listing.preview is None
        ending = game_ui(self._listing.game).ending_action(self._app, self._load) if over else None
        resume = Action("resume", _("Resume"), self.resume, "primary")
        return [
            (resume, over) if ending is None else (ending, False),
            (
                Action("replay", _("Replay"), self.replay, "primary" if over else "plain"),
                unreadable,
            ),
            (Action("rename", _("Title…"), self.rename), unreadable),
            (Action("correct", _("Who played?"), self.correct), unreadable),
            (Action("export", _("Export…"), self.export), unreadable),
            (Action("delete", _("Delete"), self.ask_to_delete), False),
        ]

    def open(self) -> None:
        """Go on with the match, or watch it if it is over."""
        (self.replay if self._listing.over else self.resume)()

    def resume(self) -> None:
        """Go on with the match."""
        if self._listing.over:
            raise Refused(_("This match is over. You can watch its replay."))
        self._app.navigator.play(self._load(), resumed=True)

    def replay(self) -> None:
        """Open the replay viewer."""
        self._app.navigator.replay(self._load())

    def toggle_star(self) -> None:
        """Make the match a favourite, or no longer one."""
        self._load().star(not self._listing.starred)
        self._changed()

    def rename(self) -> None:
        """Ask for a title."""
        match = self._load()

        def rename(title: str) -> None:
            match.rename(title=title)
            self._changed()

        self._app.stack.open(TextEntry(self._app, _("Title"), match.title, TITLE_LIMIT, rename))

    def correct(self) -> None:
        """Ask who really played."""
        correction_action(self._app, self._load(), self._changed).run()

    def export(self) -> None:
        """Ask where to write the match's file."""
        ask_to_export(self._app, self._load())

    def ask_to_delete(self) -> None:
        """Delete the match after a confirmation."""

        def delete() -> None:
            try:
                self._app.store.delete(self._listing.id)
            finally:
                self._changed()
            if self._listing.id in self._app.hosting.shared:
                self._app.hosting.stop_sharing(self._listing.id)

        title, who, _progress = listing_lines(self._listing)
        warning = _(
            "“{title}” ({who}) will be gone for good, with its replay and its place in the "
            "high scores.",
            title=title,
            who=who,
        )
        action = Action("confirm", _("Delete"), delete, "danger")
        self._app.stack.open(Message(self._app, _("Delete this match?"), warning, action))

    def _load(self) -> StoredMatch[Any]:
        try:
            return self._app.store.load(self._listing.id)
        except Refused:
            # Another program has deleted it.
            self._changed()
            raise
