"""The replay viewer's screen: a game's stage, the move list and the controls."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kivy.clock import Clock

from core.engine.match import StoredMatch
from core.realtime.match import RealTimeMatch
from core.support.errors import Damaged, Error, Refused
from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.people.correction import correction_action
from ui_kivy.people.known import known_people
from ui_kivy.people.name_card import draw_name_tag
from ui_kivy.pictures.on_demand import share_action
from ui_kivy.registry.games import game_ui
from ui_kivy.replay.copies import can_be_copied, copy_to_play, gets_fresh_chance
from ui_kivy.replay.playhead import Playhead
from ui_kivy.replay.scrubber import Scrubber
from ui_kivy.screens.origin import match_heading
from ui_kivy.screens.screen import GENERAL_PAGE, Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.dialog import Message
from ui_kivy.toolkit.widgets.element import Drawing, Label, Panel
from ui_kivy.toolkit.widgets.layer import Layer
from ui_kivy.toolkit.widgets.rows import Rows

_BAR_HEIGHT = 64
# A long run's move list is read in slices between frames; most matches need only the first.
_FIRST_READING_SECONDS = 0.15
_READING_SECONDS = 0.008
_SPEED_NAMES = {0.25: "¼", 0.5: "½"}


class ReplayScreen(Screen):
    """Shows any match of any game, finished or not, starting at a position.

    A game may subclass it to put something of its own beside the stage.

    Attributes:
        roster: The people, for their present names.
        least_side_height: The room kept below the stage in an upright window.
    """

    game = GENERAL_PAGE
    least_side_height = 320

    def __init__(self, app: AppContext, match: StoredMatch[Any], position: int = 0) -> None:
        super().__init__(app, focus="play")
        self.match = match
        self._ui = game_ui(match.game.name)
        self._read_from_the_start()
        self._reading_seconds = _FIRST_READING_SECONDS
        self._timer = Clock.create_trigger(self._pass_time, 0, interval=True)
        self.playhead.seek(self.playhead.step_at(position))
        self._moves: Rows | None = None

    @property
    def position(self) -> int:
        """The match's position that is shown."""
        return self.playhead.position

    def replace_with(self, successor: Layer) -> None:
        """Close this viewer, and open another screen in its place."""
        self.app.stack.replace(self, successor)

    def title(self) -> str:
        """Return the header's title."""
        return _("{title} · Replay", title=match_heading(self.match))

    def offers(self) -> list[Action]:
        """Return what else can be done with this match, beside continuing it."""
        return self._ui.replay_offers(self.app, self)

    def add_side(self, rect: Rect) -> None:
        """Add what stands beside the stage: here, the move list."""
        lines = len(self.playhead.lines)
        self._moves = self.add(Rows(rect, "moves", lines, 46, self._draw_move, self._go_to_line))
        self._moves.focusable = False

    def follow_with_side(self) -> None:
        """Bring the move list to the step shown."""
        head, moves = self.playhead, self._moves
        if moves is not None:
            if moves.count != len(head.lines):
                moves.grow(len(head.lines))
            if moves.selected != head.line_index:
                moves.select(head.line_index)

    def fork(self, position: int) -> None:
        """Go on from a position in a new match."""
        self.app.navigator.play(copy_to_play(self.match, position), resumed=True)

    def seek(self, step: int, as_step: bool = False) -> None:
        """Stop playing and show a step: at once, or as a move if it is the next one."""
        self.playhead.seek(step)
        self._follow(as_step)

    def build(self, area: Rect) -> None:
        """Lay out the stage, the list and the controls."""
        correct = correction_action(self.app, self.match, self._reword)
        share = share_action(self.app, self.match, self._pause_to_share)
        # An upright window needs the room for the title.
        if not area.is_wide:
            correct, share = correct._replace(icon="pencil"), share._replace(icon="picture")
        body = self.add_header(area, self.title(), [correct, share, self.help_action()])
        bar, body = body.cut_bottom(_BAR_HEIGHT, theme.GAP)
        aspect = self._ui.stage_aspect
        if area.is_wide:
            stage, side = body.cut_left(min(body.height * aspect, body.width - 480), theme.MARGIN)
        else:
            stage, side = body.cut_top(
                min(body.width / aspect, body.height - self.least_side_height), theme.GAP
            )
        state = self._state_shown()
        self.stage = self.add(self._ui.stage(stage.fit(aspect), state, self.app.effects))
        self._shown = self.playhead.step
        fork, side = side.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        transport, moves = side.cut_bottom(_BAR_HEIGHT, theme.GAP)
        self.add_side(self._add_solo_player(moves))
        self._add_transport(transport)
        self.add_ways_on(fork)
        self._add_bar(bar)
        self._follow(as_step=False)

    def add_ways_on(self, row: Rect) -> None:
        """Add the buttons that lead out of the viewer."""
        go_on = Action("fork", _("Continue from here"), self._ask_to_fork)
        self.add_buttons(row, [*self.offers(), go_on])[-1].dim(not can_be_copied(self.match))

    def came_to_front(self) -> None:
        """Start the timer that plays the match and reads its move list."""
        self._timer()

    def left_front(self) -> None:
        """Stop that timer."""
        self._timer.cancel()

    def key(self, key: Key) -> bool:
        """Step, jump and play by keyboard."""
        head = self.playhead
        stride = self._ui.long_step if key.shift else 1
        targets = {
            "left": head.step - stride,
            "right": head.step + stride,
            "home": 0,
            "end": head.last,
            "pageup": head.mark_towards(-1),
            "pagedown": head.mark_towards(1),
        }
        if key.name in targets:
            one_step = key.name == "right" and stride == 1 and not key.repeat
            self.seek(targets[key.name], as_step=one_step)
        elif key.name in ("up", "down"):
            # Left and Right are taken, and a gamepad has no Tab to reach the buttons with.
            in_list = isinstance(focused := self.focused_control(), Rows) and focused.key(key)
            return in_list or super().key(Key("tab", shift=key.name == "up"))
        elif key.name != "space":
            return super().key(key)
        elif not key.repeat:
            self._toggle()
        return True

    def typed(self, characters: str) -> None:
        """Set the speed with + and -, wherever the keyboard has them."""
        if notches := {"+": 1, "=": 1, "-": -1}.get(characters):
            self._change_speed(notches)

    def _pause_to_share(self) -> int | None:
        """Return the position to share. The start shows nothing, so it stands for the end too."""
        self.seek(self.playhead.step)
        return self.position if 0 < self.position < self.match.length else None

    def _reword(self) -> None:
        """Read the move list again, which holds the players' names."""
        step = self.playhead.step
        self._read_from_the_start()
        self.playhead.seek(step)
        self.rebuild()

    def _read_from_the_start(self) -> None:
        self.roster = known_people(self.app)
        self.playhead = Playhead(self.match, self._ui.steps_per_second, self.roster.people.resolve)
        self.playhead.read_on(0)

    def _state_shown(self) -> Any:  # noqa: ANN401
        state = self.match.state_at(self.position)
        return self.match.game.wording.known_as(state, self.roster.people.resolve)

    def _add_solo_player(self, side: Rect) -> Rect:
        """Say who played, in a game whose stage does not, and return the room below."""
        sitters = self._ui.sitters(self.match.state)
        if not sitters or sitters[0].seat:
            return side
        tag, side = side.cut_top(40, 8)
        self.add(Drawing(tag, partial(draw_name_tag, self.roster.person(sitters[0].name))))
        return side

    def _add_transport(self, rect: Rect) -> None:
        head = self.playhead
        self.add(Panel(rect))
        speed, steps = rect.inset(8).cut_right(152, theme.GAP)
        first, previous, play, following, last = steps.centred(320, steps.height).columns(5, 4)
        self._add_icon(first, "first", lambda: self.seek(0))
        self._add_icon(previous, "previous", lambda: self.seek(head.step - 1))
        self._play = Button(play.fit(), Action("play", "", self._toggle, "primary", "play"))
        self._play.radius = play.height / 2
        self.add(self._play)
        self._add_icon(following, "next", lambda: self.seek(head.step + 1, as_step=True))
        self._add_icon(last, "last", lambda: self.seek(head.last))
        slower, shown, faster = speed.columns(3)
        self.add(Button(slower, Action("slower", "", partial(self._change_speed, -1), icon="less")))
        self._speed = self.add(Label(shown, "", theme.LABEL, "centre"))
        self.add(Button(faster, Action("faster", "", partial(self._change_speed, 1), icon="more")))

    def _add_bar(self, rect: Rect) -> None:
        head = self.playhead
        self.add(Panel(rect))
        counter, rest = rect.inset(8).cut_right(
            text.width_of(self._counted(head.last), theme.DETAIL) + 24, 4
        )
        before, rest = rest.cut_left(theme.ICON_BUTTON, 4)
        after, rest = rest.cut_right(theme.ICON_BUTTON, 4)
        self._add_icon(before, "previous-mark", lambda: self.seek(head.mark_towards(-1)))
        self._scrubber = self.add(Scrubber(rest, head, self.seek))
        self._add_icon(after, "next-mark", lambda: self.seek(head.mark_towards(1)))
        self._counter = self.add(Label(counter.inset(0, 10), "", theme.DETAIL, "centre"))

    def _add_icon(self, rect: Rect, name: str, run: Callable[[], None]) -> None:
        self.add(Button(rect, Action(name, "", run, "quiet", name)))

    def _draw_move(self, index: int, rect: Rect) -> None:
        head, name = self.playhead, self._ui.step_name
        number, rest = rect.cut_left(text.width_of(name(head.last), theme.SMALL) + 20, theme.GAP)
        text.write(name(head.line_steps[index]) if index else "", number, theme.SMALL, "right")
        self._ui.draw_line(rest, head.lines[index])

    def _counted(self, step: int) -> str:
        return f"{self._ui.step_name(step)} / {self._ui.step_name(self.playhead.last)}"

    def _go_to_line(self, index: int) -> None:
        self.seek(self.playhead.line_steps[index])

    def _toggle(self) -> None:
        self.playhead.toggle()
        self._follow(as_step=False)

    def _change_speed(self, notches: int) -> None:
        self.playhead.change_speed(notches)
        self._update_controls()

    def _pass_time(self, seconds: float) -> None:
        if self.playhead.reading:
            self._read_on()
        if self.playhead.playing:
            self.playhead.pass_time(min(seconds, 0.25))
            self._follow(as_step=True)
        if not (self.playhead.reading or self.playhead.playing):
            self._timer.cancel()

    def _read_on(self) -> None:
        head, known = self.playhead, len(self.playhead.lines)
        try:
            head.read_on(self._reading_seconds)
        except Damaged as damage:
            self.rebuild()
            self.app.errors.report(damage)
            return
        self._reading_seconds = _READING_SECONDS
        if len(head.lines) > known:
            self._scrubber.show_marks()
            self._follow(as_step=False)

    def _follow(self, as_step: bool) -> None:
        head = self.playhead
        if head.step != self._shown:
            try:
                self._show_step(as_step and head.step > self._shown)
            except Error:
                # What cannot be replayed is never shown, so the playhead stays where the stage is.
                head.seek(self._shown)
                self._update_controls()
                raise
        self.follow_with_side()
        self._update_controls()

    def _show_step(self, animated: bool) -> None:
        head = self.playhead
        state = self._state_shown()
        cues = []
        if isinstance(self.match, RealTimeMatch):
            # After a jump the last second's cues, so that a marked hit is seen where it happens.
            since = self._shown if animated else max(0, head.step - self._ui.long_step)
            cues = self.match.cues(head.positions[since], head.position)
        self.stage.show(state, head.seconds_per_step if animated else 0, cues)
        self._shown = head.step

    def _update_controls(self) -> None:
        head = self.playhead
        self._scrubber.show(head.step)
        self._counter.show(self._counted(head.step))
        self._speed.show(f"{_SPEED_NAMES.get(head.speed, head.speed)}×")
        if head.playing and self.app.stack.front is self:
            self._timer()
        symbol = "pause" if head.playing else "play"
        if self._play.action.icon != symbol:
            self._play.action = self._play.action._replace(icon=symbol)
            self._play.redraw()

    def _ask_to_fork(self) -> None:
        self.seek(self.playhead.step)
        position = self.position
        if not can_be_copied(self.match):
            raise Refused(_("Finish this match first: a copy would give its secret away."))
        if self.match.game.rules.is_over(self.match.state_at(position)):
            raise Refused(_("The match is over here. Go back a step first."))
        explanation = _(
            "This starts a new match at this moment. The match you are watching stays as it is, "
            "and the new one counts for neither the league nor the high scores."
        )
        if gets_fresh_chance(self.match):
            explanation += "\n" + _("From here on, it has luck of its own.")
        action = Action("confirm", _("Start new match"), partial(self.fork, position), "primary")
        self.app.stack.open(Message(self.app, _("Continue from here?"), explanation, action))
