"""The set-up screen: who plays, in which colour, under which house rules."""

from collections.abc import Callable, Mapping
from functools import partial

from core.madn.board import PLAYER_COUNTS, START, YARD
from core.madn.bots import STANDARD_BOT
from core.madn.events import HUMAN
from core.madn.names import display_name, house_rule_wording
from core.support.errors import Refused
from core.support.language import _
from core.support.text import NAME_LIMIT
from ui_kivy.context.app_context import AppContext
from ui_kivy.madn.board.art import draw_badge, draw_position
from ui_kivy.madn.setup.colour_dialog import ColourDialog
from ui_kivy.madn.setup.table_plan import Seat, TablePlan, bot_levels
from ui_kivy.screens.screen import Screen
from ui_kivy.screens.settings import setting_switch
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, Look, Tile, name_button
from ui_kivy.toolkit.widgets.choices import Choice, Switch, ValueT
from ui_kivy.toolkit.widgets.element import Drawing, Label
from ui_kivy.toolkit.widgets.text_entry import TextEntry

_HEADING = 32
_SMALLEST_PREVIEW = 130


class SetupScreen(Screen):
    """Edits a table plan, which starts as the last table played."""

    game = "madn"

    def __init__(self, app: AppContext, options: Mapping[str, object], seed: int | None) -> None:
        super().__init__(app, focus="start")
        self.plan = TablePlan.of(app.settings.games.get("madn", {}), options)
        self._seed = seed

    def build(self, area: Rect) -> None:
        """Add the players, the house rules and the start button."""
        body = self.add_header(area, _("MÄDN · New game"), [self.help_action()])
        if area.is_wide:
            body = body.centred(1300, body.height)
            rules, players = body.cut_right(body.width * 0.43, theme.MARGIN)
        else:
            body = body.centred(800, body.height)
            players, rules = body.cut_top(body.height * 0.46, 8)
        self._add_players(players)
        start, rules = rules.cut_bottom(60 if area.is_wide else 56, theme.GAP)
        self._add_rules(rules)
        self.add(Button(start, Action("start", _("Start game"), self._start, "primary")))

    def _add_players(self, rect: Rect) -> None:
        seats = self.plan.seats
        heading, rect = rect.cut_top(_HEADING, 4)
        self.add(Label(heading, _("Players"), theme.HEADING))
        height = min(58, (rect.height + 8) / (max(PLAYER_COUNTS) + 1) - 8)
        row, rect = rect.cut_top(height, 8)
        counts = {count: str(count) for count in PLAYER_COUNTS}
        self.add(Choice(row, "count", counts, len(seats), partial(self._edit, self.plan.resize)))
        for index, seat in enumerate(seats):
            row, rect = rect.cut_top(height, 8)
            self._add_seat(row, index, seat)
        if rect.height >= _SMALLEST_PREVIEW:
            position = {seat.colour: [YARD, YARD, YARD, START] for seat in seats}
            preview = rect.cut_top(4)[1].fit()
            self.add(Drawing(preview, lambda room: draw_position(room, position)))

    def _add_seat(self, row: Rect, index: int, seat: Seat) -> None:
        colour, row = row.cut_left(78, 8)
        kind, details = row.cut_left(min(230, row.width * 0.48), 8)
        human = seat.kind == HUMAN
        look: Look = "plain" if human else "quiet"
        pick = Action(f"colour {index}", "", partial(self._pick_colour, index), look)
        self.add(Tile(colour, pick, partial(_draw_colour, seat)))
        set_kind = partial(self._edit, partial(setattr, seat, "kind"))
        computer = STANDARD_BOT if human else seat.kind
        kinds = {HUMAN: _("Human"), computer: _("Computer")}
        self.add(Choice(kind, f"kind {index}", kinds, seat.kind, set_kind))
        if human:
            self.add(
                name_button(details, f"name {index}", seat.name, partial(self._ask_name, seat))
            )
        else:
            self.add(Choice(details, f"level {index}", bot_levels(), seat.kind, set_kind))

    def _add_rules(self, rect: Rect) -> None:
        plan = self.plan
        heading, rect = rect.cut_top(_HEADING, 4)
        title, warning = heading.cut_left(text.width_of(_("House rules"), theme.HEADING), theme.GAP)
        self.add(Label(title, _("House rules"), theme.HEADING))
        if plan.takes_very_long:
            caution = _("Both capture rules: a very long match!")
            self.add(Label(warning, caution, theme.DETAIL.coloured(theme.ACCENT), "right"))
        *rows, dice, flat = rect.cut_top(min(rect.height, 9 * 84))[0].rows(9, 2)
        for (rule, wording), row in zip(house_rule_wording().items(), rows, strict=True):
            change = partial(self._edit, partial(plan.house.__setitem__, rule))
            self.add(Switch(row, rule, wording, plan.house[rule], change))
        real_die = _("Real die"), _("Roll on the table and tap what it shows.")
        set_dice = partial(setattr, plan, "manual_dice")
        self.add(Switch(dice, "manual", real_die, plan.manual_dice, set_dice))
        self.add(setting_switch(self.app, flat, "table_mode"))

    def _edit(self, change: Callable[[ValueT], None], value: ValueT) -> None:
        change(value)
        self.rebuild()

    def _pick_colour(self, index: int) -> None:
        if self.plan.seats[index].kind != HUMAN:
            raise Refused(_("Computers take the colours that are left."))
        choose = partial(self._edit, partial(self.plan.choose_colour, index))
        self.app.stack.open(ColourDialog(self.app, self.plan, index, choose))

    def _ask_name(self, seat: Seat) -> None:
        seated = {other.name for other in self.plan.seats if other.kind == HUMAN}
        offered = [name for name in self.app.settings.names if name not in seated]
        title = _("Who plays {colour}?", colour=display_name(seat.colour))
        rename = partial(self._edit, partial(self.plan.rename, seat))
        self.app.stack.open(TextEntry(self.app, title, seat.name, NAME_LIMIT, rename, offered))

    def _start(self) -> None:
        app = self.app
        match = app.store.new("madn", self.plan.options, self._seed)
        app.settings.games["madn"] = self.plan.options
        for seat in reversed(self.plan.seats):
            if seat.name and seat.kind == HUMAN:
                app.settings.remember_name(seat.name)
        app.navigator.play(match)
        app.settings_keeper.save()


def _draw_colour(seat: Seat, rect: Rect) -> None:
    arrow, badge = rect.inset(8, 0).cut_right(22)
    draw_badge(badge.centre, 17, seat.colour)
    if seat.kind == HUMAN:
        icon("down", arrow.centre, 8, theme.MUTED)
