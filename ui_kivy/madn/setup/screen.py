"""The set-up screen: who plays, in which colour, and in which way."""

from collections.abc import Callable, Mapping
from functools import partial

from core.madn.board import PLAYER_COUNTS
from core.madn.bots import STANDARD_BOT
from core.madn.events import HUMAN, HouseRules
from core.madn.names import bot_levels, display_name
from core.support.errors import Refused
from core.support.language import _, ngettext
from ui_kivy.context.app_context import AppContext
from ui_kivy.madn.board.art import draw_badge
from ui_kivy.madn.setup.colour_dialog import ColourDialog
from ui_kivy.madn.setup.duration import about, expected_seconds
from ui_kivy.madn.setup.more_options import MoreOptionsScreen
from ui_kivy.madn.setup.presets import draw_preset, preset_wording
from ui_kivy.madn.setup.preview import add_preview
from ui_kivy.madn.setup.table_plan import Seat, TablePlan
from ui_kivy.people.buttons import person_button
from ui_kivy.people.known import known_people
from ui_kivy.people.picker import PersonPicker
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, Look, Tile
from ui_kivy.toolkit.widgets.choices import Choice, ValueT
from ui_kivy.toolkit.widgets.element import Label

_HEADING = 32


class SetupScreen(Screen):
    """Edits a table plan, which starts as the last table played."""

    game = "madn"

    def __init__(self, app: AppContext, options: Mapping[str, object], seed: int | None) -> None:
        super().__init__(app, focus="start")
        self.plan = TablePlan.of(app.settings.games.get("madn", {}), options)
        self._seed = seed

    def build(self, area: Rect) -> None:
        """Add the players, the presets and the start button."""
        self._roster = known_people(self.app)
        # People may have been renamed since this table last played, or from the picker just now.
        for seat in self.plan.seats:
            seat.name = self._roster.people.resolve(seat.name)
        body = self.add_header(area, _("MÄDN · New game"), [self.help_action()])
        if area.is_wide:
            body = body.centred(1300, body.height)
            presets, players = body.cut_right(body.width * 0.43, theme.MARGIN)
        else:
            body = body.centred(800, body.height)
            presets, players = body.cut_bottom(max(body.height * 0.42, 420), theme.GAP)
        self._add_players(players)
        self._add_presets(presets)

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
        add_preview(self, rect.cut_top(4)[1], self.plan)

    def _add_seat(self, row: Rect, index: int, seat: Seat) -> None:
        colour, row = row.cut_left(78, 8)
        kind, details = row.cut_left(min(230, row.width * 0.48), 8)
        human = seat.kind == HUMAN
        look: Look = "plain" if human else "quiet"
        pick = Action(f"colour {index}", "", partial(self._pick_colour, index), look)
        self.add(Tile(colour, pick, partial(_draw_colour, seat, self.plan.team_of(seat))))
        set_kind = partial(self._edit, partial(setattr, seat, "kind"))
        computer = STANDARD_BOT if human else seat.kind
        kinds = {HUMAN: _("Human"), computer: _("Computer")}
        self.add(Choice(kind, f"kind {index}", kinds, seat.kind, set_kind))
        if human:
            person = self._roster.person(seat.name)
            self.add(person_button(details, f"name {index}", person, partial(self._ask_name, seat)))
        else:
            self.add(Choice(details, f"level {index}", bot_levels(), seat.kind, set_kind))

    def _add_presets(self, rect: Rect) -> None:
        plan, pace = self.plan, self.app.settings.pace
        heading, rect = rect.cut_top(_HEADING, 4)
        self.add(Label(heading, _("Way to play"), theme.HEADING))
        start, rect = rect.cut_bottom(60, theme.GAP)
        more, rect = rect.cut_bottom(64, theme.GAP)
        for preset, row in zip(preset_wording(), rect.rows(len(preset_wording()), 8), strict=True):
            outcome = plan.with_preset(preset)
            duration = about(expected_seconds(outcome.setup, pace))
            meaning = outcome.line_up if outcome.teams else preset_wording()[preset][1]
            chosen = preset == plan.preset
            choose = partial(self._edit, plan.choose_preset, preset)
            action = Action(preset, "", choose, "plain" if chosen else "quiet")
            self.add(Tile(row, action, partial(draw_preset, preset, chosen, duration, meaning)))
        second_page = MoreOptionsScreen(self.app, plan, self._start_action())
        self.add(
            Tile(
                more, Action("more", "", partial(self.app.stack.open, second_page)), self._draw_more
            )
        )
        self.add(Button(start, self._start_action()))

    def _draw_more(self, rect: Rect) -> None:
        arrow, words = rect.inset(theme.PADDING, 0).cut_right(20, 8)
        title, summary = words.centred(words.width, 46).cut_top(25)
        icon("next", arrow.centre, 9, theme.MUTED)
        text.write(_("More options"), title, theme.LABEL)
        text.write(
            self._summary(),
            summary,
            theme.SMALL.coloured(theme.ACCENT if self.plan.takes_very_long else theme.MUTED),
        )

    def _summary(self) -> str:
        """Say what the second page has changed, and the duration if no preset gives it."""
        plan = self.plan
        if plan.takes_very_long:
            return _("Both capture rules: a very long match!")
        changes = sum(on != getattr(HouseRules(), rule) for rule, on in plan.house.items())
        parts = (
            [ngettext("{count} house rule changed", "{count} house rules changed", changes)]
            if changes
            else []
        )
        if plan.preset is None:
            duration = about(expected_seconds(plan.setup, self.app.settings.pace))
            parts.insert(0, ", ".join((_("Head start"), duration)))
        elif plan.teams and plan.setup.head_start:
            parts.insert(0, _("Short match") if plan.is_short else _("Head start"))
        for seat in plan.seats:
            if seat.begins:
                name = self._roster.people.resolve(seat.name) if seat.kind == HUMAN else ""
                parts.append(_("{name} starts", name=name or display_name(seat.colour)))
        if plan.manual_dice:
            parts.append(_("Real die"))
        return " · ".join(parts) or _("House rules, head start, real die, table mode")

    def _start_action(self) -> Action:
        return Action("start", _("Start game"), self._start, "primary")

    def _edit(self, change: Callable[[ValueT], None], value: ValueT) -> None:
        change(value)
        self.rebuild()

    def _pick_colour(self, index: int) -> None:
        if self.plan.seats[index].kind != HUMAN:
            raise Refused(_("Computers take the colours that are left."))
        choose = partial(self._edit, partial(self.plan.choose_colour, index))
        self.app.stack.open(ColourDialog(self.app, self.plan, index, choose))

    def _ask_name(self, seat: Seat) -> None:
        title = _("Who plays {colour}?", colour=display_name(seat.colour))
        rename = partial(self._edit, partial(self.plan.rename, seat))
        self.app.stack.open(
            PersonPicker(self.app, title, seat.name, rename, self.plan.rival_names(seat))
        )

    def _start(self) -> None:
        app = self.app
        self.plan.require_distinct_rivals()
        match = app.store.new("madn", self.plan.options, self._seed)
        app.settings.games["madn"] = self.plan.options
        for seat in reversed(self.plan.seats):
            if seat.name and seat.kind == HUMAN:
                app.settings.remember_name(seat.name)
        app.navigator.play(match)
        app.settings_keeper.save()


def _draw_colour(seat: Seat, team: int | None, rect: Rect) -> None:
    arrow, badge = rect.inset(8, 0).cut_right(22)
    if team is not None:
        words, badge = badge.inset(-6, 3).cut_bottom(16)
        text.write(_("Team {number}", number=team), words, theme.Style(14, bold=True), "centre")
    draw_badge(badge.centre, min(17, badge.height / 2), seat.colour)
    if seat.kind == HUMAN:
        icon("down", arrow.centre, 8, theme.MUTED)
