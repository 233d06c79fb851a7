"""Correcting who played a seat or a run of a stored match."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.engine.events import NAMELESS
from core.engine.match import StoredMatch
from core.support.errors import Refused
from core.support.language import _
from core.turns.match import TurnMatch
from ui_kivy.context.app_context import AppContext
from ui_kivy.people.buttons import person_button
from ui_kivy.people.known import known_people
from ui_kivy.people.picker import PersonPicker
from ui_kivy.registry.game_ui import Sitter
from ui_kivy.registry.games import game_ui
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing, Label

_ROW_GAP = 8


def correction_action(
    app: AppContext, match: StoredMatch[Any], then: Callable[[], object]
) -> Action:
    """Return the button "Who played?". ``then`` is called after each correction is stored."""

    def run() -> None:
        if not game_ui(match.game.name).sitters(match.state):
            raise Refused(_("Only computers played this match."))
        app.stack.open(CorrectionDialog(app, match, then))

    return Action("correct", _("Who played?"), run)


class CorrectionDialog(Dialog):
    """Shows who a match says has played, and lets each be replaced by somebody else."""

    def __init__(
        self, app: AppContext, match: StoredMatch[Any], then: Callable[[], object]
    ) -> None:
        super().__init__(app, focus="done")
        self.app = app
        self._match = match
        self._then = then

    def build(self, area: Rect) -> None:
        """Add a row for each human's seat."""
        roster = known_people(self.app)
        sitters = game_ui(self._match.game.name).sitters(self._match.state)
        height = len(sitters) * (theme.BUTTON_HEIGHT + _ROW_GAP)
        body = self.add_card(area, _("Who played?"), 500, height + 124)
        note, body = body.cut_top(50, theme.GAP)
        outcome = _("This corrects only this match. Its result then counts for the person chosen.")
        self.add(Label(note, outcome, theme.DETAIL))
        done, rows = body.cut_bottom(theme.BUTTON_HEIGHT, 18)
        for row, sitter in zip(rows.rows(len(sitters), _ROW_GAP), sitters, strict=True):
            button = row
            if sitter.seat:
                caption, button = row.cut_left(140, theme.GAP)
                self.add(Drawing(caption, partial(self._draw_seat, sitter.seat)))
            person, ask = roster.person(sitter.name), partial(self._ask, sitter)
            self.add(person_button(button, f"name {sitter.seat}".strip(), person, ask))
        self.add_buttons(done, [Action("done", _("Done"), self.go_back, "primary")])

    def _ask(self, sitter: Sitter) -> None:
        # Nobody counts as taken, or two mixed-up seats could not be swapped.
        correct = partial(self._correct, sitter)
        self.app.stack.open(PersonPicker(self.app, _("Who played?"), sitter.name, correct))

    def _correct(self, sitter: Sitter, chosen: str) -> None:
        name = chosen or sitter.seat or NAMELESS
        # Choosing the same person again keeps the stored name, which a split would go by.
        if name == self.app.store.people.current().resolve(sitter.name):
            return
        if sitter.seat:
            TurnMatch.require(self._match).correct_seat(sitter.seat, name)
        else:
            self._match.rename(name=name)
        self._then()
        self.rebuild()

    def _draw_seat(self, colour: str, rect: Rect) -> None:
        mark, words = rect.cut_left(32, 10)
        game_ui(self._match.game.name).draw_colour(mark.centre, 16, colour)
        text.write(self._match.game.wording.display_name(colour), words, theme.BODY)
