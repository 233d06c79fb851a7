"""The panel beside the table: the selected person, with their figures and where they lead."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from core.league.table import Standing
from core.people.roster import Roster
from core.registry.games import game_named
from core.support.language import _, grouped
from eventstore.projections.scores import HighScore
from ui_kivy.context.app_context import AppContext
from ui_kivy.league.cells import name_of
from ui_kivy.league.duels import DUEL_HEIGHT, draw_duel, draw_figures
from ui_kivy.league.sheet import Line
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.registry.games import game_ui
from ui_kivy.screens.matches.screen import MatchesScreen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import charts, shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.element import Drawing, Element, Label, Panel
from ui_kivy.toolkit.widgets.rows import Rows

_CONTROL_HEIGHT = 46
_GAP = 10
_ROOMY = 560


@dataclass(frozen=True)
class PersonPanel:
    """Makes the panel's elements.

    Attributes:
        app: The window.
        roster: Everyone.
        game: The game that is shown.
        line: The selected line.
        shows_duels: Whether somebody in the league has the head-to-head shown, or the statistics.
        turn_page: Called with the new ``shows_duels``.
    """

    app: AppContext
    roster: Roster
    game: str
    line: Line
    shows_duels: bool
    turn_page: Callable[[bool], object]

    def elements(self, rect: Rect) -> Iterator[Element]:
        """Yield the elements, from the top down."""
        store, name, standing = self.app.store, self.line.person.name, self.line.standing
        best = next((score for score in store.high_scores(self.game) if score.name == name), None)
        yield Panel(rect)
        head, body = rect.inset(theme.PADDING).cut_top(80 if rect.height > _ROOMY else 52, _GAP)
        yield Drawing(head, self._draw_head)
        actions = self._actions(best)
        buttons, body = body.cut_bottom(_CONTROL_HEIGHT, _GAP) if actions else (body, body)
        if standing is not None:
            tabs, body = body.cut_top(_CONTROL_HEIGHT, _GAP)
            pages = {True: _("Head to head"), False: _("All matches")}
            yield Choice(tabs, "page", pages, self.shows_duels, self.turn_page)
        if standing is not None and self.shows_duels:
            yield from self._duels(body, standing)
        else:
            if standing is not None:
                scope, body = body.moved(0, -6).cut_top(20, 4)
                note = _(
                    "Every match ever; this table counts {count} of them.",
                    count=grouped(standing.played),
                )
                yield Label(scope, note, theme.SMALL, "centre")
            statistics, record = store.statistics(self.game, name), best.points if best else 0
            yield from game_ui(self.game).statistics_panel(self.app, body, name, statistics, record)
        if actions:
            yield from map(Button, buttons.columns(len(actions), 8), actions)

    def _actions(self, best: HighScore | None) -> list[Action]:
        app, person, actions = self.app, self.line.person, []
        if best is not None and game_named(self.game).scoring.placings is not None:
            actions.append(Action("replay", _("Last win"), partial(replay, app, best.match)))
        if person.avatar is not None:
            matches = partial(MatchesScreen, app, person=person.name, game=self.game)
            actions += [
                Action("matches", _("Matches"), lambda: app.stack.open(matches())),
                Action("rename", _("Rename"), partial(app.navigator.show_people, person.name)),
            ]
        return actions

    def _duels(self, rect: Rect, standing: Standing) -> Iterator[Element]:
        figures, rest = rect.cut_top(charts.FIGURES_HEIGHT, 4)
        yield Drawing(figures, partial(draw_figures, standing))
        rivals = list(standing.against.items())

        def draw_row(index: int, row: Rect) -> None:
            rival, duels = rivals[index]
            draw_duel(row, self.line.person, self.roster.person(rival), duels)

        yield Rows(rest.inset(-_GAP, 0), "duels", len(rivals), DUEL_HEIGHT, draw_row)

    def _draw_head(self, rect: Rect) -> None:
        face, words = rect.cut_left(rect.height, theme.PADDING)
        radius, standing = rect.height / 2, self.line.standing
        leads = standing is not None and standing.rank == 1
        draw_avatar(face.centre, radius - 5 * leads, self.line.person)
        if leads:
            shapes.ring(face.centre, radius - 1.5, 3, theme.ACCENT)
            badge = (face.right - radius * 0.26, face.bottom - radius * 0.26)
            shapes.disc(badge, radius * 0.32, theme.ACCENT)
            icon("star", badge, radius * 0.19, theme.BACKGROUND)
        name, status = words.centred(words.width, 58).cut_top(min(words.height, 58) * 0.6)
        text.write(name_of(self.game, self.line.person), name, theme.HEADLINE)
        text.write(self.line.status, status, theme.DETAIL)


def replay(app: AppContext, match_id: str) -> None:
    """Open a stored match in the replay viewer."""
    app.navigator.replay(app.store.load(match_id))
