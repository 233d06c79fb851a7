"""The league's screen: a game's table, and the selected person beside it."""

from functools import partial

from core.registry.games import game_named
from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.league.arrangement import arrange
from ui_kivy.league.periods import Period
from ui_kivy.league.person_panel import PersonPanel, replay
from ui_kivy.league.points import explain_points_action
from ui_kivy.league.records import records_sheet
from ui_kivy.league.sheet import Line, Sheet
from ui_kivy.league.standings import league_sheet
from ui_kivy.league.table_rows import TableRows
from ui_kivy.people.known import known_people
from ui_kivy.registry.games import game_titles
from ui_kivy.screens.listing import last_game
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.element import Drawing, Element, Label, Panel

_NOTE_HEIGHT = 60


class LeagueScreen(Screen):
    """Shows one game's league or high scores, with tabs for the others.

    Args:
        app: The window.
        game: The game to begin with; by default that of the newest match.
        category: Its list of high scores; by default the one that was entered last.

    Attributes:
        sheet: The table that is shown.
        selected: Its selected line, if it has any.
    """

    game: str

    def __init__(self, app: AppContext, game: str | None = None, category: str = "") -> None:
        super().__init__(app, focus="list")
        self.game = game or last_game(app.store)
        self.selected: Line | None = None
        self._category = category
        self._period: Period | None = None
        self._shows_duels = True
        self._details: list[Element] = []

    def build(self, area: Rect) -> None:
        """Read the table afresh and lay the screen out."""
        scoring = game_named(self.game).scoring
        explain = [explain_points_action(self.app)] if scoring.placings else []
        body = self.add_header(area, _("Family league"), [*explain, self.help_action()])
        body = body.centred(1500, body.height)
        self._roster, self._details = known_people(self.app), []
        has_filter = bool(scoring.placings or scoring.categories)
        room = arrange(body, wide=area.is_wide, has_filter=has_filter)
        self.add(Choice(room.games, "game", game_titles(), self.game, self._choose_game))
        self.sheet, self._side = self._add_filter(room.filter), room.person
        if self.sheet.lines:
            self._add_table(room.table)
        else:
            self.selected = None
            self._add_empty(room.below_tabs)

    def _add_filter(self, rect: Rect) -> Sheet:
        """Add the tabs for the game's periods or lists, and return the chosen table."""
        store, game = self.app.store, game_named(self.game)
        if game.scoring.placings is not None:
            self._period = self._period or self._first_period()
            periods = {period: period.label for period in Period}
            self.add(Choice(rect, "period", periods, self._period, self._choose_period))
            return league_sheet(store, self._roster, self.game, self._period)
        lists = {name: game.wording.category_name(name) for name in game.scoring.categories}
        if lists:
            if self._category not in lists:
                self._category = self._latest_category(game.scoring.categories)
            self.add(Choice(rect, "category", lists, self._category, self._choose_category))
        return records_sheet(store, self._roster, self.game, self._category if lists else None)

    def _first_period(self) -> Period:
        """Return this year, or all time until this year has a match."""
        return (
            Period.YEAR if self.app.store.league(Period.YEAR.first_day).table else Period.ALL_TIME
        )

    def _latest_category(self, categories: tuple[str, ...]) -> str:
        """Return the list that was entered last, or the middle one while all are empty."""
        entered = [(score.time, score.category) for score in self.app.store.high_scores(self.game)]
        return max(entered)[1] if entered else categories[len(categories) // 2]

    def _add_empty(self, rect: Rect) -> None:
        self.add(Panel(rect))
        emblem, words = rect.inset(theme.MARGIN).centred(560, 250).cut_top(96, theme.PADDING)
        title, note = words.cut_top(36, 4)
        self.add(Drawing(emblem, _draw_emblem))
        self.add(Label(title, _("The first place is still free"), theme.TITLE, "centre"))
        self.add(Label(note, self.sheet.note, theme.DETAIL, "centre"))

    def _add_table(self, rect: Rect) -> None:
        self.add(Panel(rect))
        heading, rest = rect.cut_top(36, 5)
        note, rest = rest.cut_bottom(_NOTE_HEIGHT + 8, 5)
        self.add(Drawing(heading.inset(8, 0).cut_bottom(26)[0], self.sheet.draw_heading))
        rows = self.add(TableRows(rest, self.sheet.lines, self._select, partial(replay, self.app)))
        self._note = self.add(Drawing(note.inset(8, 0).cut_top(_NOTE_HEIGHT)[0], self._draw_note))
        index = self._index_of(self.selected)
        rows.select(index)
        self._select(index)

    def _index_of(self, former: Line | None) -> int:
        """Return where a line is now, or else its person, who may have been renamed; or the top."""
        if former is None:
            return 0
        name, lines = self._roster.person(former.person.name).name, self.sheet.lines
        own = [index for index, line in enumerate(lines) if line.person.name == name]
        return min(own, key=lambda index: lines[index].match != former.match, default=0)

    def _select(self, index: int) -> None:
        self.selected = self.sheet.lines[index]
        self._note.redraw()
        for element in self._details:
            element.stop()
            self.remove_widget(element)
        panel = PersonPanel(
            self.app, self._roster, self.game, self.selected, self._shows_duels, self._turn_page
        )
        self._details = [self.add(element) for element in panel.elements(self._side)]

    def _draw_note(self, rect: Rect) -> None:
        shapes.rounded_rect(rect, theme.RADIUS, theme.BACKGROUND)
        room, style = rect.inset(theme.PADDING, 7), theme.Style(16)
        if self.selected is None or self.selected.note is None:
            text.paragraph(self.sheet.note, room, style)
            return
        for line, row, look in zip(
            self.selected.note, room.rows(2), (style, theme.SMALL), strict=True
        ):
            text.write(line, row, look)

    def _choose_game(self, game: str) -> None:
        self.game, self.selected, self.focus = game, None, "game"
        self.rebuild()

    def _choose_period(self, period: Period) -> None:
        self._period, self.focus = period, "period"
        self.rebuild()

    def _choose_category(self, category: str) -> None:
        self._category, self.selected, self.focus = category, None, "category"
        self.rebuild()

    def _turn_page(self, shows_duels: bool) -> None:
        self._shows_duels, self.focus = shows_duels, "page"
        self.rebuild()


def _draw_emblem(rect: Rect) -> None:
    shapes.disc(rect.centre, rect.height / 2, theme.RAISED)
    icon("star", rect.centre, rect.height / 4, theme.ACCENT)
