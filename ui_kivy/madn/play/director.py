"""The timing of a MÄDN match on screen: pauses, animations, and guards against stray taps."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Protocol

from kivy.clock import Clock

from core.engine.events import Batch
from core.madn.state import State
from core.support.errors import Conflict, Error, Refused
from core.turns.session import Change, Session
from eventstore.userdata.settings import Settings
from ui_kivy.guests.presence import Guests

PACES = {"calm": 1.45, "normal": 1.0, "fast": 0.45}

_THINKING_SECONDS = 0.4
_TUMBLE_SECONDS = 0.45
_LAPSE_SECONDS = 0.9
_SHORTEST_READING_SECONDS = 0.6
_SETTLE_SECONDS = 0.12
# These two hold at every pace: they are about fingers, not about animations.
_DOUBLE_TAP_SECONDS = 0.45
_HAND_OVER_SECONDS = 0.5
# Guests who are quicker than the animations must not leave the window ever further behind.
_MOST_UNSEEN_CHANGES = 4


class Activity(Enum):
    """What is happening on the play screen."""

    HELD = auto()
    """Something would play itself, but waits for a tap."""
    ASKING = auto()
    """A person is to roll or to choose."""
    AWAITING = auto()
    """A guest is to roll or to choose."""
    THINKING = auto()
    """A computer, or a forced move, is about to play."""
    TUMBLING = auto()
    """The die is rolling."""
    LAPSING = auto()
    """A roll that moves nothing stays in view."""
    MOVING = auto()
    """A piece is on its way."""
    CHEERING = auto()
    """Someone has finished, and the others may play on."""
    OVER = auto()
    """The match has ended."""


_AT_REST = (Activity.HELD, Activity.ASKING, Activity.AWAITING, Activity.THINKING)


class PlayView(Protocol):
    """What the director needs from the screen."""

    def refresh(self) -> None:
        """Show the director's activity and state."""

    def move_pieces(self, state: State, pace: float) -> float:
        """Bring the pieces to this state, at once if the pace is 0, and return the seconds."""

    def announce(self) -> None:
        """Celebrate whoever has just finished, or show the ranking."""

    def report(self, error: Error) -> None:
        """Say why a move could not be stored."""


class Director:
    """Plays a session out over time. Each command is on disk before anything shows it.

    Attributes:
        activity: What is happening at the moment.
        before: The state that the last command was given in.
    """

    def __init__(
        self,
        session: Session[State],
        guests: Guests,
        settings: Settings,
        view: PlayView,
        held: bool,
    ) -> None:
        self._session = session
        self._match = match = session.match
        self._guests = guests
        self._settings = settings
        self._view = view
        self.before = match.state
        self.activity = Activity.HELD if held else Activity.THINKING
        self._announced = len(match.state.done)
        self._timer = Clock.create_trigger(lambda _seconds: None)
        # The second half of a double tap on a stored match lands on this screen.
        self._deaf_until = Clock.get_time() + _DOUBLE_TAP_SECONDS if held else 0.0
        self._last_human: str | None = None
        self._standing_in: str | None = None
        self._asked_at = session.version
        self._running = False
        session.subscribe(self._show_change)

    @property
    def shown(self) -> State:
        """The state that the panels show: during an animation, not yet its result."""
        return (
            self.before
            if self.activity in (Activity.TUMBLING, Activity.MOVING)
            else self._match.state
        )

    def start(self) -> None:
        """Go on from the match as it stands, skipping any animation that was cut off."""
        self._running = True
        self._catch_up_at_once()
        self._view.move_pieces(self._match.state, 0)
        self._proceed(hold=self.activity is Activity.HELD)

    def stop(self) -> None:
        """Cancel the step that is scheduled, so that nothing plays itself."""
        self._running = False
        self._timer.cancel()
        self._guests.attend(False)

    def follow_guests(self) -> None:
        """Show what guests have played, and notice one who has come or left."""
        if not self._running:
            # So that a dialog above the board acts on the match as it stands.
            self._catch_up_at_once()
        elif self.activity in _AT_REST:
            awaited = self.activity is Activity.AWAITING
            if unseen := self._guests.unseen_changes():
                self._attempt(partial(self._catch_up, unseen))
            elif self.activity is not Activity.HELD and self._is_guests_turn != awaited:
                self._proceed()

    def skip_to_present(self) -> None:
        """Show at once what guests have played while an animation ran."""
        if self._guests.unseen_changes():
            self.start()

    def stand_in(self, seat: str) -> None:
        """Let the host play a guest's seat, until its turn is over."""
        self._standing_in = seat
        self.start()

    def go_on(self) -> None:
        """Release a held match."""
        if self.activity is Activity.HELD and self.listening:
            self._deaf_until = Clock.get_time() + _DOUBLE_TAP_SECONDS
            self._proceed()

    def command(self, command: str) -> None:
        """Play a person's command, or raise Refused. One that comes out of time is dropped."""
        if self.activity is Activity.ASKING and self.listening:
            # Everyone shares this screen, so whoever taps sits in the seat that is asked.
            seat = self._match.state.player.colour
            self._attempt(partial(self._session.submit, seat, command, self._asked_at))
            self._last_human = seat
            self._deaf_until = Clock.get_time() + _DOUBLE_TAP_SECONDS

    def undo(self) -> None:
        """Take back the last choice, or a mistyped roll of the real die; or raise Refused."""
        self._session.undo()
        self._jumped()

    def redo(self) -> None:
        """Bring back what was taken back, or raise Refused."""
        self._session.redo()
        self._jumped()

    @property
    def listening(self) -> bool:
        """Whether the guard against late taps has let go."""
        return bool(Clock.get_time() >= self._deaf_until)

    def _jumped(self) -> None:
        self._announced = len(self._match.state.done)
        self._last_human = None
        self.start()

    @property
    def _pace(self) -> float:
        return PACES[self._settings.pace]

    @property
    def _is_guests_turn(self) -> bool:
        turn = self._session.turn
        if turn is None or turn.bot is not None or turn.seat == self._standing_in:
            return False
        return self._guests.hold(turn.seat)

    def _proceed(self, hold: bool = False) -> None:
        self._timer.cancel()
        self._session.plays_forced_moves = self._settings.play_forced_moves
        state, turn = self._match.state, self._session.turn
        if turn is None or turn.seat != self._standing_in:
            self._standing_in = None
        if turn is None:
            news = self.activity is not Activity.OVER
            self._enter(Activity.OVER)
            if news:
                self._view.announce()
        elif len(state.done) > self._announced:
            self._announced = len(state.done)
            self._enter(Activity.CHEERING)
            self._view.announce()
        elif unseen := self._guests.unseen_changes():
            self._attempt(partial(self._catch_up, unseen))
        elif self._is_guests_turn:
            self._last_human = None
            self._enter(Activity.AWAITING)
        elif not self._session.plays_itself:
            if self._last_human not in (None, turn.seat):
                # A late second tap of the person before must not roll for this one.
                self._deaf_until = max(self._deaf_until, Clock.get_time() + _HAND_OVER_SECONDS)
            self._asked_at = self._session.version
            self._ask()
        elif hold:
            self._enter(Activity.HELD)
        else:
            # People need longer to see the move that is made for them than a computer's.
            seconds = _THINKING_SECONDS * (1.6 if turn.bot is None else 1) * self._pace
            self._enter(Activity.THINKING, seconds, self._play_automatically)

    def _catch_up(self, unseen: list[Batch]) -> None:
        """Animate the next change that was made elsewhere, or else jump to the present."""
        self._timer.cancel()
        position = self._match.length
        if len(unseen) <= _MOST_UNSEEN_CHANGES:
            self._session.adopt(unseen[0])
        if self._match.length <= position and self._running:
            self.start()

    def _catch_up_at_once(self) -> None:
        self._match.adopt(self._guests.unseen_changes())
        self._announced = min(self._announced, len(self._match.state.done))

    def _ask(self) -> None:
        # The screen offers nothing while the guard holds, and is refreshed when it lets go.
        wait = self._deaf_until - Clock.get_time()
        self._enter(Activity.ASKING, wait, self._ask if wait > 0 else None)

    def _play_automatically(self) -> None:
        if not self._match.state.player.is_human:
            self._last_human = None
        self._attempt(self._session.play_automatically)

    def _attempt(self, play: Callable[[], None]) -> None:
        version = self._session.version
        try:
            play()
        except Refused:
            raise
        except Error as failure:
            if (
                isinstance(failure, Conflict)
                and self._guests.invited
                and self._session.version > version
            ):
                # A guest was quicker, which is no fault.
                if self._running:
                    self.start()
                return
            # After a conflict the match has caught up with the other program.
            self._view.move_pieces(self._match.state, 0)
            self._enter(Activity.HELD)
            self._view.report(failure)

    def _show_change(self, change: Change[State]) -> None:
        if change.turn is None:
            # The end may come from elsewhere, as when the computers have skipped to it.
            if change.after.phase == "over" and self._running:
                self.start()
            return
        self.before = change.before
        if change.before.phase == "move":
            seconds = self._view.move_pieces(change.after, self._pace)
            self._enter(Activity.MOVING, seconds + _SETTLE_SECONDS * self._pace, self._proceed)
        else:
            self._enter(Activity.TUMBLING, _TUMBLE_SECONDS * self._pace, self._reveal_roll)

    def _reveal_roll(self) -> None:
        if self._match.state.phase == "move":
            self._proceed()
        else:
            seconds = max(_LAPSE_SECONDS * self._pace, _SHORTEST_READING_SECONDS)
            self._enter(Activity.LAPSING, seconds, self._proceed)

    def _enter(
        self, activity: Activity, seconds: float = 0, then: Callable[[], None] | None = None
    ) -> None:
        self.activity = activity
        self._guests.attend(self._running and activity is not Activity.HELD)
        if then is not None:
            self._timer = Clock.schedule_once(lambda _seconds: then(), seconds)
        self._view.refresh()
