"""Statistics across matches: choose a game and a name, and that game draws the figures."""

from core.registry.games import game_named
from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.registry.games import game_titles, game_ui
from ui_kivy.screens.listing import last_game
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.element import Drawing, Panel
from ui_kivy.toolkit.widgets.rows import Rows


class StatisticsScreen(Screen):
    """The names on one side, and the selected one's figures on the other."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, focus="names")
        self._game = last_game(app.store)
        self._selected = 0

    def build(self, area: Rect) -> None:
        """Read the names afresh and lay the screen out."""
        body = self.add_header(area, _("Statistics"))
        tabs, body = body.centred(1200, body.height).cut_top(theme.BUTTON_HEIGHT, theme.GAP)
        self.add(Choice(tabs, "game", game_titles(), self._game, self._choose_game))
        self.names = self.app.store.names_with_statistics(self._game)
        if not self.names:
            empty = _("Finish a match, and its figures will appear here.")
            self.add_empty_note(body, empty)
            return
        if area.is_wide:
            names, body = body.cut_left(260, theme.GAP)
        else:
            names, body = body.cut_top(min(len(self.names), 4.5) * 52 + 16, theme.GAP)
        self._selected = min(self._selected, len(self.names) - 1)
        rows = self.add(Rows(names, "names", len(self.names), 52, self._draw_name, self._select))
        rows.select(self._selected)
        panel = body.cut_top(min(body.height, 680))[0]
        self.add(Panel(panel))
        self._figures = self.add(Drawing(panel.inset(20), self._draw_figures))

    def _choose_game(self, game: str) -> None:
        self._game, self._selected, self.focus = game, 0, "game"
        self.rebuild()

    def _select(self, index: int) -> None:
        self._selected = index
        self._figures.redraw()

    def _draw_name(self, index: int, rect: Rect) -> None:
        name = game_named(self._game).wording.display_name(self.names[index])
        text.write(name, rect.inset(theme.PADDING, 0), theme.LABEL)

    def _draw_figures(self, rect: Rect) -> None:
        name, store = self.names[self._selected], self.app.store
        best = [score.points for score in store.high_scores(self._game) if score.name == name]
        game_ui(self._game).draw_statistics(
            rect, store.statistics(self._game, name), max(best, default=0)
        )
