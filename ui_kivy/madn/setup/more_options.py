"""The set-up's second page: head starts, who begins, teams, house rules and the table."""

from collections.abc import Callable
from functools import partial

from core.madn.board import HEAD_STARTS
from core.madn.events import HUMAN
from core.madn.names import display_name, house_rule_wording
from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.madn.board.art import draw_badge
from ui_kivy.madn.setup.duration import about, expected_seconds
from ui_kivy.madn.setup.preview import add_preview
from ui_kivy.madn.setup.table_plan import Seat, TablePlan
from ui_kivy.screens.screen import Screen
from ui_kivy.screens.settings import pace_names, setting_switch
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Tile
from ui_kivy.toolkit.widgets.choices import Choice, Switch, ValueT
from ui_kivy.toolkit.widgets.element import Drawing, Label, Panel

_BEGINS_WIDTH = 84


class MoreOptionsScreen(Screen):
    """Edits the rest of a table plan, on two tabs."""

    game = "madn"

    def __init__(self, app: AppContext, plan: TablePlan, start: Action) -> None:
        super().__init__(app, focus="tab")
        self.plan = plan
        self._start = start
        self._tab = "rules"

    def build(self, area: Rect) -> None:
        """Add the tabs, the chosen one's options, the duration and the buttons."""
        body = self.add_header(area, _("MÄDN · More options"), [self.help_action()])
        body = body.centred(1300 if area.is_wide else 800, body.height)
        tabs, body = body.cut_top(theme.BUTTON_HEIGHT, theme.GAP)
        names = {"rules": _("House rules"), "start": _("Head start and teams")}
        self.add(Choice(tabs, "tab", names, self._tab, partial(self._edit, self._turn_to)))
        footer, body = body.cut_bottom(56 if area.is_wide else 96, theme.GAP)
        if self._tab == "rules":
            self._add_rules(body.grid(2, 5, 8) if area.is_wide else body.rows(10, 6))
        else:
            self._add_beginning(body, area.is_wide)
        self._add_footer(footer, area.is_wide)

    def _add_rules(self, cells: list[Rect]) -> None:
        plan = self.plan
        *rows, dice, flat, pace = cells
        for (rule, wording), row in zip(house_rule_wording().items(), rows, strict=True):
            change = partial(self._edit, partial(plan.house.__setitem__, rule))
            self.add(Switch(row, rule, wording, plan.house[rule], change))
        real_die = _("Real die"), _("Roll on the table and tap what it shows.")
        set_dice = partial(self._edit, partial(setattr, plan, "manual_dice"))
        self.add(Switch(dice, "manual", real_die, plan.manual_dice, set_dice))
        self.add(setting_switch(self.app, flat, "table_mode"))
        self.add(Panel(pace, theme.RADIUS))
        choice, label = pace.inset(theme.PADDING, 0).cut_right(pace.width * 0.66, theme.GAP)
        self.add(Label(label, _("Pace")))
        set_pace = partial(self._edit, partial(self.app.settings_keeper.set, "pace"))
        room = choice.centred(choice.width, theme.ICON_BUTTON)
        self.add(Choice(room, "pace", pace_names(), str(self.app.settings.pace), set_pace))

    def _add_beginning(self, body: Rect, wide: bool) -> None:
        plan = self.plan
        if wide:
            seats, rest = body.cut_left(body.width * 0.58, theme.MARGIN)
        else:
            seats, rest = body.cut_top(len(plan.seats) * 58 + 72, theme.GAP)
        teams, rest = rest.cut_top(64, 8)
        short, preview = rest.cut_top(64, theme.GAP)
        wording = _("Teams"), _("Opposite colours win together.")
        self._add_seats(seats)
        self.add(
            Switch(teams, "teams", wording, plan.teams, partial(self._edit, plan.choose_teams))
        )
        wording = _("Short for everyone"), _("Two pieces each are home already.")
        self.add(
            Switch(short, "short", wording, plan.is_short, partial(self._edit, plan.choose_short))
        )
        add_preview(self, preview, plan)

    def _add_seats(self, rect: Rect) -> None:
        heading, rect = rect.cut_top(26, 4)
        _name, head_start, begins = _columns(heading)
        self.add(Label(head_start, _("Pieces home at the start"), theme.SMALL, "centre"))
        self.add(Label(begins, _("Begins"), theme.SMALL, "centre"))
        height = min(72, (rect.height - 42) / len(self.plan.seats) - 6)
        counts = {count: str(count) for count in HEAD_STARTS}
        for index, seat in enumerate(self.plan.seats):
            row, rect = rect.cut_top(height, 6)
            name, head_start, begins = _columns(row)
            self.add(Drawing(name, partial(_draw_seat, seat)))
            change = partial(self._edit, partial(setattr, seat, "head_start"))
            self.add(Choice(head_start, f"head start {index}", counts, seat.head_start, change))
            first = Action(f"begins {index}", "", partial(self._edit, self.plan.choose_first, seat))
            self.add(Tile(begins, first, partial(_draw_begins, seat.begins)))
        note = _(
            "A head start evens things out for a child. "
            "If nobody is chosen to begin, the die decides."
        )
        self.add(Label(rect.cut_top(42)[0], note, theme.SMALL))

    def _add_footer(self, rect: Rect, wide: bool) -> None:
        buttons, words = rect.cut_right(rect.width / 2 - 4, 8) if wide else rect.cut_bottom(56, 8)
        duration = about(expected_seconds(self.plan.setup, self.app.settings.pace))
        if self.plan.takes_very_long:
            warning = _("Both capture rules: a very long match, {duration}!", duration=duration)
            self.add(Label(words, warning, theme.LABEL.coloured(theme.ACCENT)))
        else:
            self.add(
                Label(words, _("Until someone wins: {duration}", duration=duration), theme.LABEL)
            )
        self.add_buttons(buttons, [Action("done", _("Done"), self.leave), self._start])

    def _turn_to(self, tab: str) -> None:
        self._tab = tab

    def _edit(self, change: Callable[[ValueT], None], value: ValueT) -> None:
        change(value)
        self.rebuild()


def _columns(row: Rect) -> tuple[Rect, Rect, Rect]:
    begins, row = row.cut_right(_BEGINS_WIDTH, 8)
    head_start, name = row.cut_right(row.width * 0.52, 8)
    return name, head_start, begins


def _draw_seat(seat: Seat, rect: Rect) -> None:
    shapes.rounded_rect(rect, theme.RADIUS, theme.PANEL)
    badge, words = rect.inset(theme.GAP, 0).cut_left(32, 10)
    draw_badge(badge.centre, 15, seat.colour)
    name = seat.name if seat.name and seat.kind == HUMAN else display_name(seat.colour)
    text.write(name, words, theme.LABEL)


def _draw_begins(begins: bool, rect: Rect) -> None:
    if begins:
        shapes.disc(rect.centre, 14, theme.ACCENT)
        icon("check", rect.centre, 7.5, theme.BACKGROUND)
    else:
        shapes.ring(rect.centre, 13, 2, theme.MUTED)
