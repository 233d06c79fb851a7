"""The rules and the keys: a general page, and one for each game."""

from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.registry.game_ui import Section
from ui_kivy.registry.games import GAME_UIS, game_titles, game_ui
from ui_kivy.screens.screen import GENERAL_PAGE, Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.rows import Rows

_SIDE = 24
_BLANK = ("", theme.BODY, False)
_HEADING = theme.HEADING.coloured(theme.ACCENT)


class RulesScreen(Screen):
    """Scrolling text, with a tab for each page."""

    def __init__(self, app: AppContext, game: str | None) -> None:
        super().__init__(app, focus="text")
        self._page = next(iter(GAME_UIS)) if game is None else game

    def show_help(self) -> None:
        """Close again on a second F1."""
        self.leave()

    def build(self, area: Rect) -> None:
        """Add the tabs and the text."""
        body = self.add_header(area, _("Rules and keys"))
        tabs, body = body.centred(900, body.height).cut_top(theme.BUTTON_HEIGHT, theme.GAP)
        pages = {**game_titles(), GENERAL_PAGE: _("General")}
        self.add(Choice(tabs, "page", pages, self._page, self._turn_to))
        sections = _general_page() if self._page == GENERAL_PAGE else game_ui(self._page).rules()
        lines = _typeset(sections, body.width - 2 * _SIDE - 20)

        def draw_line(index: int, row: Rect) -> None:
            content, style, indent = lines[index]
            bullet, room = row.inset(_SIDE - 8, 0).cut_left(20 if indent else 0)
            text.write(content.removeprefix("• "), room, style)
            if content.startswith("• "):
                text.write("•", bullet, theme.DETAIL)

        self.add(Rows(body, "text", len(lines), 30, draw_line))

    def _turn_to(self, page: str) -> None:
        self._page, self.focus = page, "page"
        self.rebuild()


def _typeset(sections: list[Section], width: float) -> list[tuple[str, theme.Style, bool]]:
    """Return each line with its style, and whether it is indented."""
    lines = []
    for heading, paragraphs in sections:
        lines += [_BLANK, (heading, _HEADING, False)]
        for paragraph in paragraphs:
            first, *rest = text.wrap(paragraph, width, theme.BODY)
            lines += [(line, theme.BODY, True) for line in (f"• {first}", *rest)]
    return [*lines, _BLANK]


def _general_page() -> list[Section]:
    return [
        Section(
            _("Nothing to save"),
            [
                _("Every move is saved as you make it. You can close the window at any time."),
                _("Unfinished matches wait on the home screen; all others are under “Matches”."),
            ],
        ),
        Section(
            _("Keys everywhere"),
            [
                _("Tab and the arrows move between buttons, and Enter presses one."),
                _("Esc goes back or pauses. F1 shows the rules, F11 is full screen, Ctrl+Q quits."),
            ],
        ),
        Section(
            _("Watching a replay"),
            [
                _("Drag the slider, or tap a line of the move list, to jump there."),
                _("The double arrows beside the slider go to the marked moments."),
                _("Left and Right step, with Shift further. Home and End jump to either end."),
                _("Page Up and Page Down go to the marks. Space plays; + and - set the speed."),
                _("“Continue from here” starts a new match at that moment. The old one stays."),
            ],
        ),
    ]
