"""The screen after a win or an early end."""

from functools import partial

from kivy.clock import Clock
from kivy.input import MotionEvent

from core.league.lineup import Exclusion
from core.madn.moments.kinds import MatchMoment
from core.madn.moments.wording import tell
from core.madn.state import State
from core.madn.wording import told_name
from core.support.language import _
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.league.points import explain_points_action
from ui_kivy.madn.board.art import draw_position
from ui_kivy.madn.dice_count import DiceCountDialog
from ui_kivy.madn.ending.aftermath import Aftermath
from ui_kivy.madn.ending.column import HEADING_HEIGHT, Section, share_out
from ui_kivy.madn.ending.figures_dialog import FiguresDialog
from ui_kivy.madn.ending.figures_panel import CAPTIONS_HEIGHT, draw_figures
from ui_kivy.madn.ending.league_panel import draw_shifts, shifts_of
from ui_kivy.madn.ending.moment_card import draw_card
from ui_kivy.madn.ending.podium import draw_podium
from ui_kivy.madn.ending.question import how_it_counts
from ui_kivy.madn.ending.rematch import rematch_options
from ui_kivy.madn.review.on_demand import review_screen
from ui_kivy.madn.skip import only_computers_left, skip_action
from ui_kivy.people.correction import correction_action
from ui_kivy.pictures.on_demand import share_action
from ui_kivy.replay.screen import ReplayScreen
from ui_kivy.screens.origin import match_heading
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.audio.synth import FANFARE
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import DIRECTIONS, Key
from ui_kivy.toolkit.widgets.button import Action, SignedButton, Tile
from ui_kivy.toolkit.widgets.confetti import Confetti
from ui_kivy.toolkit.widgets.element import Drawing, Label, Panel

_BUTTON_HEIGHT = 56
_CARD_GAP = 8
# A win comes unannounced, while a hand is still on its way to roll the die.
_HABIT_SECONDS = 1.5
# A hand that drums on is heard once it has rested this long.
_REST_SECONDS = 0.8


class EndingScreen(Screen):
    """The podium beside the moments and the league; with a rematch, or the choice to play on.

    Args:
        app: The application.
        session: A match that someone has won, or that is over.
        cheer: Whether the win is news, and gets a fanfare.
    """

    game = "madn"

    def __init__(self, app: AppContext, session: Session[State], cheer: bool = False) -> None:
        super().__init__(app, focus="rematch" if session.match.over else "play on")
        self.match = session.match
        self._session = session
        self._cheer = cheer
        self._deaf_until = 0.0
        self._gathered: tuple[int, Aftermath] | None = None
        self._unsubscribe = app.hosting.subscribe(self._follow_guests)

    @property
    def aftermath(self) -> Aftermath:
        """What is shown. It is gathered again when the match has changed, as by a correction."""
        if self._gathered is None or self._gathered[0] != self._session.version:
            self._gathered = self._session.version, Aftermath.of(self.app.store, self.match)
        return self._gathered[1]

    def build(self, area: Rect) -> None:
        """Lay out the podium, the column beside or below it, and the buttons."""
        shown = self.aftermath
        correct = correction_action(self.app, self.match, self.rebuild)
        # An upright window needs the room for the title.
        tools = [correct if area.is_wide else correct._replace(icon="pencil"), self.help_action()]
        if not self.match.over:
            tools.insert(1, self._share_action())
        body = self.add_header(area, match_heading(self.match), tools, saved=True)
        foot, body = body.cut_bottom(_BUTTON_HEIGHT, theme.GAP)
        if area.is_wide:
            podium, column = body.cut_left(body.width * 0.56, theme.MARGIN)
            others, main = foot.cut_left(podium.width, theme.MARGIN)
        else:
            main = foot
            others, body = body.cut_bottom(_BUTTON_HEIGHT, theme.GAP)
            podium, column = body.cut_top(max(body.height * 0.46, 380), 8)
        self.add(
            Drawing(podium, lambda rect: draw_podium(rect, shown.state, shown.roster, shown.played))
        )
        needed = [*self._moments(), self._league()]
        for section, rect in share_out(column, needed, [self._figures(), self._board()]):
            self._add_section(section, rect)
        self._add_row(others, self._other_actions())
        self._add_row(main, self._main_actions())

    def came_to_front(self) -> None:
        """Play the fanfare with confetti, the first time only."""
        if self._cheer:
            self._cheer = False
            self._deaf_until = Clock.get_time() + _HABIT_SECONDS
            self.app.effects.play(FANFARE)
            if not self.app.effects.reduced_motion:
                self.add(Confetti(self.app.stack.viewport.area))

    def on_touch_down(self, touch: MotionEvent) -> bool:
        """Drop a tap that was still meant for the die."""
        return self._comes_of_habit() or bool(super().on_touch_down(touch))

    def key(self, key: Key) -> bool:
        """Drop a Space or Enter that was still meant for the die, until the focus is moved."""
        if key.name in ("tab", *DIRECTIONS):
            self._deaf_until = 0.0
        return (key.name in ("space", "enter") and self._comes_of_habit()) or super().key(key)

    def closed(self) -> None:
        """Stop following the guests."""
        self._unsubscribe()

    def _comes_of_habit(self) -> bool:
        """Note a tap or a key, and return whether it is to be dropped."""
        now = Clock.get_time()
        if now >= self._deaf_until:
            return False
        self._deaf_until = max(self._deaf_until, now + _REST_SECONDS)
        return True

    def _follow_guests(self) -> None:
        """Keep up with guests who play on for the places; the play screen below catches up."""
        is_stale = self._gathered is not None and self._gathered[0] != self._session.version
        is_held = any(control.pressed for control in self.controls)
        if is_stale and self.app.stack.front is self and not is_held:
            self.rebuild()

    def _moments(self) -> list[Section]:
        count = len(self.aftermath.moments)
        gaps, hint = (count - 1) * _CARD_GAP, _("Tap one to watch it again")
        section = Section(
            _("Moments"), hint, count * 62 + gaps, count * 104 + gaps, self._add_cards
        )
        return [section] if count else []

    def _league(self) -> Section:
        state, league = self.aftermath.state, self.aftermath.league
        if isinstance(league, Exclusion):
            note = how_it_counts(state, league)
            return Section(_("League"), "", 84, 104, partial(self._add_note, note))
        shifts = shifts_of(league)
        painter = partial(draw_shifts, shifts, self.aftermath.roster)
        explain = explain_points_action(self.app)
        return Section(
            _("League {year}", year=str(league.year)),
            _("Tap to see how points work"),
            len(shifts) * 28 + 12,
            len(shifts) * 48 + 12,
            lambda rect: self.add(Tile(rect, explain, painter, theme.PANEL_RADIUS)),
        )

    def _figures(self) -> Section:
        figures = self.aftermath.figures
        painter = partial(draw_figures, self.aftermath.state, figures)
        least, ample = (CAPTIONS_HEIGHT + len(figures) * row for row in (28, 44))
        return Section(
            _("In figures"), "", least, ample, lambda rect: self.add(Drawing(rect, painter))
        )

    def _board(self) -> Section:
        def add(rect: Rect) -> None:
            position = self.match.state.pieces_by_colour
            self.add(Panel(rect))
            self.add(
                Drawing(rect.inset(theme.GAP).fit(), lambda room: draw_position(room, position))
            )

        return Section(_("The board"), "", 120, 420, add)

    def _add_section(self, section: Section, rect: Rect) -> None:
        heading, content = rect.cut_top(HEADING_HEIGHT)
        heading = heading.inset(2, 0).cut_bottom(3)[1]
        title, hint = heading.cut_left(text.width_of(section.title, theme.HEADING) + 8)
        self.add(Label(title, section.title, theme.HEADING))
        self.add(Label(hint, section.hint, theme.SMALL, "right"))
        section.add(content)

    def _add_note(self, note: str, rect: Rect) -> None:
        self.add(Panel(rect))
        self.add(Label(rect.inset(theme.PADDING, 6), note, theme.DETAIL))

    def _add_cards(self, rect: Rect) -> None:
        moments, colours = self.aftermath.moments, self.match.state.table.colours
        cards = rect.rows(len(moments), _CARD_GAP)
        for index, (moment, card) in enumerate(zip(moments, cards, strict=True)):
            told = tell(moment, self._told_name)
            action = Action(f"moment {index}", told.headline, partial(self._watch, moment), "quiet")
            painter = partial(draw_card, moment, told, colours)
            self.add(Tile(card, action, painter, theme.PANEL_RADIUS))

    def _told_name(self, stored: str) -> str:
        return told_name(self.aftermath.state, self.aftermath.roster.people.resolve(stored))

    def _add_row(self, row: Rect, actions: list[Action]) -> None:
        widths = [SignedButton.width_for(action) for action in actions]
        spare = (row.width - theme.GAP * (len(actions) - 1) - sum(widths)) / len(actions)
        for action, width in zip(actions, widths, strict=True):
            cell, row = row.cut_left(width + spare, theme.GAP)
            self.add(SignedButton(cell, action))

    def _other_actions(self) -> list[Action]:
        app, match = self.app, self.match

        def review() -> None:
            app.stack.open(review_screen(app, match, match.length))

        def figures() -> None:
            dice = Action("dice", _("Dice"), partial(app.stack.open, DiceCountDialog(app, match)))
            app.stack.open(FiguresDialog(app, self.aftermath, dice))

        return [
            Action("home", _("Home screen"), app.navigator.go_home, icon="home"),
            Action("replay", _("Replay"), partial(app.navigator.replay, match), icon="play"),
            Action("review", _("Was it luck?"), review, icon="curve"),
            Action("figures", _("Figures"), figures, icon="die"),
        ]

    def _share_action(self) -> Action:
        return share_action(self.app, self.match)._replace(icon="picture")

    def _main_actions(self) -> list[Action]:
        if self.match.over:
            return [
                self._share_action(),
                Action("rematch", _("Rematch"), self._rematch, "primary", "again"),
            ]
        skip = skip_action(self.app, self._session)

        def leave_and_skip() -> None:
            self.leave()
            skip.run()

        return [
            Action("end", _("End match"), self._end),
            *([skip._replace(run=leave_and_skip)] if only_computers_left(self.match.state) else []),
            Action("play on", _("Play on"), self.leave, "primary"),
        ]

    def _watch(self, moment: MatchMoment) -> None:
        viewer = ReplayScreen(self.app, self.match, moment.position)
        if not self.app.effects.reduced_motion:
            viewer.playhead.toggle()
        self.app.stack.open(viewer)

    def _end(self) -> None:
        self._session.end()
        # The director sees that the match is over, and opens the final ending.
        self.leave()

    def _rematch(self) -> None:
        self.app.hosting.await_successor(self.match)
        options = rematch_options(self.match, with_guests=self.match.id in self.app.hosting.shared)
        self.app.navigator.play(self.app.store.new(self.match.game.name, options))
