"""The screen on which a run is played: a frame reads the input, plays ticks and shows them."""

from functools import partial
from math import ceil, dist

from kivy.base import EventLoop
from kivy.clock import Clock

from core.centipede.field import PIXEL, TICKS_PER_SECOND
from core.centipede.state import State
from core.engine.origin import origin_label
from core.realtime.match import RealTimeMatch
from core.support.errors import Conflict, Error
from core.support.language import _
from eventstore.userdata.os_errors import ReplacedError
from ui_kivy.centipede.board import hud, sounds
from ui_kivy.centipede.board.pacer import Pacer
from ui_kivy.centipede.board.view import ASPECT, FieldView
from ui_kivy.centipede.play.aim_assist import round_mushrooms
from ui_kivy.centipede.play.game_over import GameOverDialog
from ui_kivy.centipede.play.input import KEYS, in_zone
from ui_kivy.centipede.play.recorder import Recorder
from ui_kivy.centipede.play.surface import Surface
from ui_kivy.centipede.setup.controls import ControlsDialog
from ui_kivy.centipede.setup.preferences import GAME
from ui_kivy.centipede.setup.race import ghost_of
from ui_kivy.centipede.setup.settings import SettingsDialog
from ui_kivy.context.app_context import AppContext
from ui_kivy.people.known import known_people
from ui_kivy.people.name_card import draw_name_tag
from ui_kivy.screens.screen import Screen, draw_saved
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.dialog import Dialog, Menu, Message
from ui_kivy.toolkit.widgets.element import Drawing, Label
from ui_kivy.toolkit.window import capture_pointer, keep_awake

_COUNTS = 3
_SECONDS_PER_COUNT = 0.5
# Long enough for the explosion, and for a finger to stop tapping before buttons appear.
_FAREWELL_SECONDS = 1.8


class PlayScreen(Screen):
    """Plays a run. It is paused whenever another layer lies over it."""

    game = GAME

    def __init__(self, app: AppContext, run: RealTimeMatch[State], resumed: bool) -> None:
        super().__init__(app)
        self.match = run
        best = app.store.high_scores(GAME, run.state.started.difficulty)
        self._record = best[0].points if best else 0
        app.effects.prepare([sounds.COUNT, sounds.GO, *sounds.CUE_SOUNDS.values()])
        self.ghost = ghost_of(app, run)
        self._recorder = Recorder(run, app.jobs)
        self._pacer = Pacer()
        self._start_paused = resumed
        self.countdown = 0.0
        self._count = 0
        self._farewell = _FAREWELL_SECONDS

    def build(self, area: Rect) -> None:
        """Lay out the field with the gauges beside it, or above it."""
        body = area.inset(theme.MARGIN - 5)
        if area.is_wide:
            field = body.inset(200, 0).fit(ASPECT)
            width = min(field.x - body.x - 40, 230)
            tag, column = Rect(field.x - 24 - width, field.y + 28, width, 416).cut_top(44, 32)
            left = column.rows(3, 44)
            record, rest = Rect(field.right + 32, field.y + 28, width, 204).cut_top(72, 28)
            pause, saved = rest.cut_top(theme.BUTTON_HEIGHT, theme.GAP)
            places = [*left, record]
            reminder = Rect(saved.x, field.bottom - 150, width, 150)
        else:
            top, rest = body.cut_top(64, theme.GAP)
            bottom, rest = rest.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
            # High up, which leaves the thumb room to drag below the field.
            field = rest.fit(ASPECT)._replace(y=rest.y)
            level, top = top.inset(8, 0).cut_left(90)
            score, lives, record = top.columns(3, theme.GAP)
            pause, bottom = bottom.cut_right(160, theme.GAP)
            saved, tag = bottom.inset(0, 4).cut_right(140, theme.GAP)
            places = [score, level, lives, record]
            reminder = rest.cut_top(field.height, theme.GAP)[1].inset(theme.MARGIN, 0)
        self.view = self.add(FieldView(field, self.match.state, self.app.effects))
        self.gauges = [self.add(gauge) for gauge in self._gauges(places)]
        self.add(Button(pause, Action("pause", _("Pause"), self.go_back))).focusable = False
        self.add(Drawing(saved, draw_saved))
        player = known_people(self.app).person(self.match.state.name)
        self.add(Drawing(tag, partial(draw_name_tag, player)))
        if reminder.height >= theme.ICON_BUTTON:
            how = _("Drag a finger anywhere, move the mouse, or use the arrows and Space.")
            started = self.match.timeline.started
            if started.origin:
                how = " · ".join(origin_label(started.origin, started.ranks))
            self.add(Label(reminder, how, theme.SMALL, "left" if area.is_wide else "centre"))
        self._surface = self.add(Surface(area, self.view, pause, self.go_back))
        self._take_up_input()

    def came_to_front(self) -> None:
        """Count down, and play."""
        if self._start_paused:
            self._start_paused = False
            self.go_back()
            return
        self._recorder.retry()
        self._take_up_input()
        self.countdown = _COUNTS * _SECONDS_PER_COUNT
        self._count = 0
        capture_pointer(True)
        keep_awake(GAME, True)
        Clock.schedule_interval(self._frame, 0)

    def left_front(self) -> None:
        """Stop the frames, free the pointer, and save what has been played."""
        Clock.unschedule(self._frame)
        capture_pointer(False)
        keep_awake(GAME, False)
        self.view.announce("")
        self._recorder.pause()

    def closed(self) -> None:
        """Get the last ticks on disk."""
        try:
            self._recorder.close()
        except Error as failure:
            self.app.toasts.show(_("The last second could not be saved. {cause}", cause=failure))

    def lost_focus(self) -> None:
        """Pause, because nobody is playing."""
        self.go_back()

    def go_back(self) -> None:
        """Open the pause menu, or after the last life go straight to the result."""
        if self.match.over:
            self._farewell = 0
        else:
            self._open_menu()

    def key(self, key: Key) -> bool:
        """Steer and fire by keyboard, and pause with P."""
        if key.place in KEYS:
            self._surface.input.key_down(key.place)
        elif key.name == "p" and not key.repeat:
            self.go_back()
        return True

    def key_up(self, key: Key) -> None:
        """Stop steering or firing."""
        self._surface.input.key_up(key.place)

    def _take_up_input(self) -> None:
        """Start afresh from the keys that are really down, whatever happened during a pause."""
        self._surface.let_go()
        for key in self.app.stack.held_keys:
            if key.place in KEYS:
                self._surface.input.key_down(key.place)

    def _gauges(self, places: list[Rect]) -> list[hud.Gauge]:
        state, ghost = self.match.state, self.ghost
        if ghost is None:
            return hud.gauges(places, state, self._record)
        lead = hud.Lead(
            places[-1], _("Against the ghost"), lambda now: now.score - ghost.state.score, state
        )
        return [*hud.gauges(places, state), lead]

    def _open_menu(self) -> None:
        app = self.app
        actions = [
            Action("continue", _("Continue playing"), lambda: None, "primary"),
            Action("controls", _("Controls"), partial(self._pause_for, ControlsDialog(app))),
            Action("settings", _("Settings"), partial(self._pause_for, SettingsDialog(app))),
            # A run that is over comes here only if it cannot be saved.
            *([] if self.match.over else [Action("end", _("End game"), self._ask_to_end)]),
            Action("home", _("Continue later"), app.navigator.go_home),
        ]
        app.stack.open(Menu(app, _("Paused"), actions))

    def _pause_for(self, dialog: Dialog) -> None:
        self._open_menu()
        self.app.stack.open(dialog)

    def _ask_to_end(self) -> None:
        # The menu can appear under a button that is still being hammered to fire.
        end = Action("confirm", _("End game"), self._end, "danger")
        explanation = _("Your score stays as it is, and the game cannot be continued.")
        self._pause_for(Message(self.app, _("End this game?"), explanation, end))

    def _end(self) -> None:
        layers = self.app.stack.layers
        self.app.stack.restack(layers[: layers.index(self) + 1])
        self.match.end()
        self._farewell = 0

    def _frame(self, seconds: float) -> None:
        # Kivy hands out presses only after its clock has run, which would be a frame too late.
        EventLoop.dispatch_input()
        if self.app.stack.front is not self:
            return
        self._surface.follow_pointer()
        if failure := self._recorder.failure:
            self._report(failure)
        elif self.match.over:
            self._say_farewell(seconds)
        elif self._recorder.room <= 0:
            self.view.announce(_("Saving…"))
            self.countdown = _COUNTS * _SECONDS_PER_COUNT
        elif self.countdown > 0:
            self._count_down(seconds)
        elif ticks := self._pacer.ticks(seconds):
            self._play(ticks)

    def _play(self, ticks: int) -> None:
        held = self._surface.input
        cues = self._recorder.play(round_mushrooms(held.command(), self.match.state), ticks)
        state = self.match.state
        # The pointer is hidden, so one that strays from the zone would otherwise be lost.
        astray = held.device == "mouse" and dist(held.pointer, in_zone(held.pointer)) > 8
        self.view.pointer = (held.pointer[0] * PIXEL, held.pointer[1] * PIXEL) if astray else None
        if ghost := self.ghost:
            ghost.follow(state.tick)
            self.view.ghost = (ghost.state.x, ghost.state.y) if ghost.is_flying else None
        self.view.show(state, 1 / TICKS_PER_SECOND, cues)
        for gauge in self.gauges:
            gauge.show(state)

    def _count_down(self, seconds: float) -> None:
        self._surface.input.forget_taps()
        self.countdown -= min(seconds, 0.1)
        count = max(0, ceil(self.countdown / _SECONDS_PER_COUNT))
        if count != self._count:
            self._count = count
            self.app.effects.play(sounds.COUNT if count else sounds.GO)
        self.view.announce(str(count or ""))

    def _say_farewell(self, seconds: float) -> None:
        self._farewell -= seconds
        self.view.announce(_("Game over"))
        self.view.linger(seconds * TICKS_PER_SECOND)
        if self._farewell <= 0 and self._recorder.is_saved:
            self._recorder.close()
            self.app.stack.open(GameOverDialog(self.app, self.match, self.ghost))

    def _report(self, failure: Error) -> None:
        app = self.app
        if isinstance(failure, Conflict):
            # This copy of the run can never be stored; the home screen offers the other one.
            app.navigator.go_home()
            app.errors.report(failure)
        elif isinstance(failure, ReplacedError):
            app.errors.report(failure)
        else:
            explanation = _(
                "{cause} The game is paused, and goes on once it can be saved.", cause=failure
            )
            self._pause_for(Message(app, _("The game cannot be saved"), explanation))
