"""The high scores of each game. A line opens the match that set its figure."""

from functools import cache

from core.registry.games import game_named
from core.support.language import _, grouped
from ui_kivy.context.app_context import AppContext
from ui_kivy.registry.games import game_titles, game_ui
from ui_kivy.screens.listing import draw_origin, last_game, when
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.element import Label
from ui_kivy.toolkit.widgets.rows import Rows


class ScoresScreen(Screen):
    """Shows the high scores of one game and category, with tabs for the others."""

    def __init__(self, app: AppContext, game: str | None = None, category: str = "") -> None:
        super().__init__(app, focus="list")
        self._game = game or last_game(app.store)
        self._category = category
        self._listing = cache(app.store.listing)

    def build(self, area: Rect) -> None:
        """Read the scores afresh and lay them out."""
        body = self.add_header(area, _("High scores"))
        body = body.centred(820, body.height)
        tabs, body = body.cut_top(theme.BUTTON_HEIGHT, theme.GAP)
        self.add(Choice(tabs, "game", game_titles(), self._game, self._choose_game))
        counted, how = game_ui(self._game).score_wording()
        heading, body = body.cut_top(theme.ICON_BUTTON, theme.GAP)
        game = game_named(self._game)
        if lists := {
            category: game.wording.category_name(category) for category in game.scoring.categories
        }:
            if self._category not in lists:
                self._category = self._latest_category(game.scoring.categories)
            tabs, heading = heading.cut_right(heading.width * 0.52, theme.GAP)
            self.add(Choice(tabs, "category", lists, self._category, self._choose_category))
        self.add(Label(heading.inset(8, 0), counted, theme.HEADING))
        self.scores = self.app.store.high_scores(self._game, self._category if lists else None)
        if self.scores:
            hint, body = body.cut_bottom(28, 4)
            self.add(Label(hint, game_ui(self._game).score_hint(), theme.SMALL, "centre"))
            self.add(Rows(body, "list", len(self.scores), 64, self._draw_row, on_open=self._open))
        else:
            self.add_empty_note(body, how, 2 * theme.MARGIN)

    def _latest_category(self, categories: tuple[str, ...]) -> str:
        """Return the list that was entered last, or the middle one while all are empty."""
        entered = [
            (score.time, category)
            for category in categories
            for score in self.app.store.high_scores(self._game, category)
        ]
        return max(entered)[1] if entered else categories[len(categories) // 2]

    def _choose_game(self, game: str) -> None:
        self._game, self.focus = game, "game"
        self.rebuild()

    def _choose_category(self, category: str) -> None:
        self._category, self.focus = category, "category"
        self.rebuild()

    def _open(self, index: int) -> None:
        self.app.navigator.replay(self.app.store.load(self.scores[index].match))

    def _draw_row(self, index: int, rect: Rect) -> None:
        score = self.scores[index]
        place = 1 + next(i for i, other in enumerate(self.scores) if other.points == score.points)
        medal, rest = rect.inset(theme.GAP, 0).cut_left(44, theme.PADDING)
        shapes.disc(medal.centre, 20, theme.ACCENT if place == 1 else theme.BACKGROUND)
        ink = theme.BACKGROUND if place == 1 else theme.TEXT
        text.write(str(place), medal, theme.LABEL.coloured(ink), "centre")
        play, rest = rest.cut_right(32, theme.PADDING)
        icon("play", play.centre, 8, theme.MUTED)
        points, rest = rest.cut_right(110, theme.GAP)
        text.write(grouped(score.points), points, theme.TITLE.coloured(theme.ACCENT), "right")
        date, name = rest.cut_right(120, theme.GAP)
        text.write(when(score.time), date, theme.SMALL, "right")
        name = draw_origin(name, self._listing(score.match))
        text.write(game_named(self._game).wording.display_name(score.name), name, theme.HEADING)
