"""The dialog from which a duel begins, or the last one goes on."""

from functools import partial

from core.engine.events import NAMELESS
from core.hangman.duel import Standing
from core.support.language import _
from eventstore.projections.search import Query
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.duel.screen import DuelScreen
from ui_kivy.hangman.setup.preferences import GAME
from ui_kivy.people.buttons import person_button
from ui_kivy.people.known import known_people
from ui_kivy.people.picker import PersonPicker
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Label

_ROUNDS = (1, 3, 5, 10)
_USUAL_ROUNDS = 3
_MATCHES_SEARCHED = 100


class DuelSetup(Dialog):
    """Chooses the two people and the length, beginning with those of the last duel.

    Args:
        app: The window.
        name: Who guesses first.
    """

    def __init__(self, app: AppContext, name: str) -> None:
        super().__init__(app, focus="start")
        self.app = app
        self._last = _last_duel(app)
        last = self._last[1] if self._last else Standing((name, NAMELESS), _USUAL_ROUNDS)
        people = known_people(app).people
        rivals = [one for one in map(people.resolve, last.names) if one != people.resolve(name)]
        self._names = [name, rivals[0] if rivals else NAMELESS]
        self._rounds = last.rounds if last.rounds in _ROUNDS else _USUAL_ROUNDS

    def build(self, area: Rect) -> None:
        """Add the people, the length and the buttons."""
        app = self.app
        body = self.add_card(area, _("Duel"), 600, 330)
        note, body = body.cut_top(54, theme.GAP)
        rules = _("Take turns to set a word and a clue for each other. Each word found is a point.")
        self.add(Label(note, rules, theme.DETAIL))
        buttons, body = body.cut_bottom(60, theme.MARGIN)
        captions = (_("Guesses first"), _("Sets first"), _("Words each"))
        cells = []
        for caption, row in zip(captions, body.rows(3, theme.GAP), strict=True):
            label, cell = row.cut_left(190, theme.GAP)
            self.add(Label(label, caption, theme.LABEL))
            cells.append(cell)
        roster = known_people(app, self._names)
        for side, name in enumerate(self._names):
            ask = partial(self._ask_name, side, captions[side])
            self.add(person_button(cells[side], f"side {side}", roster.person(name), ask))
        lengths = {rounds: str(rounds) for rounds in _ROUNDS}
        self.add(Choice(cells[2], "rounds", lengths, self._rounds, self._choose_rounds))
        actions = [self.closing(Action("start", _("Start duel"), self._start, "primary"))]
        if self._last and not self._last[1].over:
            match_id, standing = self._last
            go_on = _("Continue: {score}", score=standing.score_line())
            actions.insert(0, Action("resume", go_on, partial(app.navigator.resume, match_id)))
        self.add_buttons(buttons, actions)

    def _ask_name(self, side: int, title: str) -> None:
        def take(name: str) -> None:
            self._names[side] = name or NAMELESS
            # Choosing the other side's person swaps the two.
            if name and name == self._names[1 - side]:
                self._names[1 - side] = former
            self.rebuild()

        former = self._names[side]
        self.app.stack.open(PersonPicker(self.app, title, former, take))

    def _choose_rounds(self, rounds: int) -> None:
        self._rounds = rounds

    def _start(self) -> None:
        first, second = self._names
        self.app.stack.open(DuelScreen(self.app, Standing((first, second), self._rounds)))


def _last_duel(app: AppContext) -> tuple[str, Standing] | None:
    """Return the id of the latest word of a duel and how that stands, unless it is long ago."""
    for row in app.store.find(Query(game=GAME), _MATCHES_SEARCHED).listings:
        if row.preview is not None and (standing := Standing.in_preview(row.preview)):
            return row.id, standing
    return None
