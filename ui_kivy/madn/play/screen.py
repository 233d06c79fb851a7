"""The screen on which MÄDN is played: it shows the director's activity and passes input on."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from kivy.clock import Clock

from core.madn.advice.wording import hint_sentence
from core.madn.analysis import warm_up
from core.madn.seats import known_as
from core.madn.state import State
from core.madn.wording import house_rules_in_force, seat_name
from core.support.errors import Error, Refused
from core.support.language import _
from core.turns.match import TurnMatch
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.guests.action import invite_action
from ui_kivy.guests.presence import Guests
from ui_kivy.madn.board import sounds
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.madn.board.signs import Signs
from ui_kivy.madn.board.view import BoardView, Offer
from ui_kivy.madn.ending.screen import EndingScreen
from ui_kivy.madn.play import panels
from ui_kivy.madn.play.arrangement import Arrangement, arrange
from ui_kivy.madn.play.director import Activity, Director
from ui_kivy.madn.play.menu import guest_menu, match_menu
from ui_kivy.madn.play.prompt import prompt_for
from ui_kivy.madn.play.table_mode import CornerButton, FlatTable
from ui_kivy.madn.play.take_back import can_take_back, take_back
from ui_kivy.madn.play.taps import command_for_tap, is_on_die
from ui_kivy.madn.play.turn_card import TurnCard
from ui_kivy.madn.skip import only_computers_left, skip_action
from ui_kivy.people.known import known_people
from ui_kivy.screens.origin import match_heading
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.control import Control
from ui_kivy.toolkit.widgets.dialog import Menu
from ui_kivy.toolkit.widgets.element import Drawing, Label

_SELECTION_STEPS = {"tab": 1, "right": 1, "down": 1, "left": -1, "up": -1}


class _BoardSurface(Control):
    """Reports where a finger comes down on the board."""

    focusable = False

    def __init__(self, rect: Rect, on_press: Callable[[Point], None]) -> None:
        super().__init__(rect, "board")
        self._on_press = on_press

    def press(self, point: Point) -> None:
        self._on_press(point)


class PlayScreen(Screen):
    """Shows a running match. It implements the director's ``PlayView``."""

    game = "madn"

    def __init__(self, app: AppContext, match: TurnMatch[State], resumed: bool) -> None:
        super().__init__(app, focus="die")
        self.match = match
        self.session = Session(match)
        self._guests = Guests(app.hosting, self.session, self._follow_guests)
        self.director = Director(self.session, self._guests, app.settings, self, held=resumed)
        self._guest_menu: Menu | None = None
        self._selected: int | None = None
        self._selected_at = 0
        self._cheered = match.state.done
        # After the first frame, with which the job would compete for Python.
        Clock.schedule_once(self._load_model)
        self._sounded: tuple[Activity, int] | None = None

    @property
    def choosing(self) -> bool:
        """Whether a person is to pick a piece."""
        return self.director.activity is Activity.ASKING and self.match.state.phase == "move"

    def build(self, area: Rect) -> None:
        """Lay out the board and what goes with it."""
        self._roster = known_people(self.app)
        self._panels: list[Drawing] = []
        self._buttons: list[Button] = []
        self._flat: FlatTable | None = None
        if self.app.settings.table_mode:
            self._add_flat(FlatTable.filling(area, self.match.state.table.board))
        else:
            self._add_ordinary(area)
        self._show()

    def came_to_front(self) -> None:
        """Start the director, so that play goes on."""
        self.director.start()

    def left_front(self) -> None:
        """Stop the director and the die."""
        self.director.stop()
        self.card.stop()

    def closed(self) -> None:
        """Leave the match to its guests, if it has any."""
        Clock.unschedule(self._load_model)
        self._guests.close()

    def go_back(self) -> None:
        """Open the match menu, or leave once the match is over."""
        if self.director.activity is Activity.OVER:
            self.leave()
        else:
            self._open_menu()

    def key(self, key: Key) -> bool:
        """Roll, select and move by keyboard."""
        if key.name in _SELECTION_STEPS and self.choosing:
            step = _SELECTION_STEPS[key.name] * (-1 if key.shift else 1)
            current = self._selection()
            self._select(0 if current is None else (current + step) % len(self.match.state.moves))
        elif key.repeat:
            pass
        elif key.name == "space" or (key.name == "enter" and self.choosing):
            self._confirm()
        elif key.name.isdigit():
            self._number_pressed(int(key.name))
        elif key.name in ("y", "z") and key.ctrl:
            (self.director.redo if key.name == "y" or key.shift else self._take_back)()
        elif key.name == "h":
            self.hint()
        else:
            return super().key(key)
        return True

    def play_actions(self) -> list[Action]:
        """Return Take back, Hint or else Skip, and Redo while there is something to redo."""
        hint_or_skip = Action("hint", _("Hint"), self.hint)
        if only_computers_left(self.match.state):
            hint_or_skip = skip_action(self.app, self.session)
        # Redo comes last, so that it never appears where a finger expects Hint.
        redo = [self._redo_action()] if self.match.can_redo() else []
        return [Action("undo", _("Take back"), self._take_back), hint_or_skip, *redo]

    def hint(self) -> None:
        """Select the move that the best bot would make, or raise Refused."""
        if not self.choosing:
            raise Refused(_("Hints come when you have a piece to choose."))
        suggestion = self.match.suggest(list(self.match.game.bots)[-1])
        state = self.match.state
        index = self.match.game.rules.choices(state).index(suggestion)
        self._select(index)
        advice = hint_sentence(self._known(state), state.moves[index], brief=bool(self._flat))
        # In table mode a toast would cover pieces, and face one side only.
        (self.card.remark if self._flat else self.app.toasts.show)(advice)

    def refresh(self) -> None:
        """Show a new activity, with its sound."""
        activity = self.director.activity
        if self._selected_at != self.session.version:
            self._selected = None
        self._show()
        if self._sounded != (activity, self.match.length):
            self._sounded = activity, self.match.length
            self._sound(activity)

    def move_pieces(self, state: State, pace: float) -> float:
        """Bring the pieces to a state, and return the seconds that this takes."""
        return self.board.move_to(state.pieces_by_colour, pace)

    def announce(self) -> None:
        """Show the ranking after the first winner, the last human, and the end."""
        state = self.match.state
        humans = {seat for seat, player in enumerate(state.players) if player.is_human}
        last_human_done = humans <= set(state.done) and humans - set(self._cheered)
        if self.match.over or state.places_taken == 1 or last_human_done:
            self.app.stack.open(
                EndingScreen(self.app, self.session, cheer=self._cheered != state.done)
            )
            self._cheered = state.done
        else:
            self.director.start()

    def show_refusal(self, reason: str) -> None:
        """In table mode, give the reason on the card, which faces the player."""
        if self._flat and self.card.prompt is not None:
            self.card.remark(reason)
        else:
            super().show_refusal(reason)

    def report(self, error: Error) -> None:
        """Say why a move could not be stored."""
        self.app.errors.report(error)

    def _known(self, state: State) -> State:
        """Return a state for showing, with everyone under the name that they have today."""
        return known_as(state, self._roster.people.resolve)

    def _follow_guests(self) -> None:
        front, state = self.app.stack.front, self.match.state
        awaited = self.director.activity is Activity.AWAITING and front is self
        self.director.follow_guests()
        if front is self._guest_menu and front is not None and self.match.state != state:
            # Or else the host would go on waiting for a guest who now waits for the host.
            self.app.stack.close(front)
        if awaited and self._guests.invited and not self._guests.hold(state.player.colour):
            name = seat_name(self._known(state), state.turn)
            self.app.toasts.show(
                _("{name}'s phone is away. The turn can be played here.", name=name)
            )

    def _load_model(self, _seconds: float) -> None:
        # Hints and the strong computer need it; by the first choice it is there.
        self.app.jobs.submit(warm_up, expendable=True)

    def _take_back(self) -> None:
        self.director.skip_to_present()
        take_back(self.app, self.match, self.director.undo)

    def _add_board(self, layout: Layout) -> None:
        position = self.match.state.pieces_by_colour
        self.board = self.add(BoardView(layout, position, self.app.effects))
        self.add(_BoardSurface(layout.rect, self._board_tapped))

    def _add_ordinary(self, area: Rect) -> None:
        state, invite = self.match.state, invite_action(self.app, self.session, not area.is_wide)
        tools = [invite, self.help_action(), self._menu_action()._replace(icon="menu")]
        body = self.add_header(area, match_heading(self.match), tools, saved=True)
        rules, body = body._replace(height=body.height + 18).cut_bottom(22, 4)
        self.add(Label(rules, self._rules_in_force(), theme.SMALL, "centre"))
        places = arrange(body, len(state.players))
        self._add_board(Layout(state.table.board, places.board))
        self.card = self.add(TurnCard(places.card, 0, self._card_tapped))
        both = places.players._replace(height=places.log.bottom - places.players.y)
        self._panels = [self.add(Drawing(both, lambda rect: self._draw_panels(rect, places)))]
        self._buttons = self.add_buttons(places.buttons, self._button_actions())

    def _add_flat(self, table: FlatTable) -> None:
        self._flat = table
        self._add_board(table.layout)
        self.card = self.add(
            TurnCard(table.card(self.match.state.player.colour)[0], 0, self._card_tapped)
        )
        facts = partial(
            panels.draw_facts, heading=match_heading(self.match), rules=self._rules_in_force()
        )
        self._panels = [self.add(Drawing(table.strips[0], facts))]
        corners = zip(table.corners, self._button_actions(), strict=True)
        self._buttons = [self.add(CornerButton(rect, action)) for rect, action in corners]

    def _rules_in_force(self) -> str:
        in_force = " · ".join(house_rules_in_force(self.match.state)) or _("none")
        return _("House rules: {rules}", rules=in_force)

    def _open_menu(self) -> None:
        """Open the match menu, or the ranking once the match is over."""
        if self.director.activity is Activity.OVER:
            self.app.stack.open(EndingScreen(self.app, self.session, cheer=False))
        else:
            self.app.stack.open(match_menu(self.app, self.session, self))

    def _menu_action(self) -> Action:
        return Action("menu", _("Menu"), self._open_menu, "quiet")

    def _button_actions(self) -> list[Action]:
        if self._flat:
            undo, hint_or_skip, *_redo = self.play_actions()
            return [self._redo_action(), undo, self._menu_action(), hint_or_skip]
        history = partial(self.app.navigator.replay, self.match, at_end=True)
        return [*self.play_actions(), Action("history", _("History"), history)][:3]

    def _redo_action(self) -> Action:
        return Action("redo", _("Redo"), self.director.redo)

    def _draw_panels(self, both: Rect, places: Arrangement) -> None:
        director = self.director
        state = director.shown
        # After a break the last round matters more than the list of players.
        recap = director.activity is Activity.HELD and panels.log_capacity(places.log) < len(
            state.players
        )
        if not recap:
            active = director.before if director.activity is Activity.LAPSING else state
            in_turn = None if director.activity is Activity.OVER else active.turn
            panels.draw_players(
                places.players, self._known(state), self._roster, in_turn, places.player_columns
            )
        log = both if recap else places.log
        shown = self.match.length - (state is not self.match.state)
        told = self.match.timeline.lines(True, shown, self._roster.people.resolve)
        lines = (line for _position, line in told)
        panels.draw_log(log, list(islice(lines, panels.log_capacity(log)))[::-1])

    def _show(self) -> None:
        activity, state = self.director.activity, self._known(self.director.shown)
        before = self._known(self.director.before)
        prompt = prompt_for(activity, state, before, self.app.stack.keyboard_in_use)
        if not self.director.listening and activity is Activity.ASKING:
            prompt = prompt._replace(inviting=False)
        if self._flat:
            place = self._flat.place_of(state, prompt.colour)
            self.card.move(*self._flat.card(place))
            self._panels[0].rect = self._flat.aside(place)
        in_turn = None if activity in (Activity.OVER, Activity.CHEERING) else prompt.colour
        self.board.post(Signs(Signs.of(state).plates, in_turn, prompt.face, flat=bool(self._flat)))
        manual = state.table.setup.dice == "manual" and state.player.is_human
        picking = manual and activity is Activity.ASKING and state.phase != "move"
        still = manual or self.app.effects.reduced_motion or self.app.stack.front is not self
        tumbling = activity is Activity.TUMBLING and not still
        self.card.show(prompt, picking, tumbling)
        self._show_offer()
        for panel in self._panels:
            panel.redraw()
        dimmed = {"undo": not can_take_back(self.match), "hint": not self.choosing}
        dimmed["redo"] = not self.match.can_redo()
        for button, action in zip(self._buttons, self._button_actions(), strict=False):
            if button.name != action.name:
                button.name, button.action = action.name, action
                button.redraw()
            button.dim(dimmed.get(action.name, False))

    def _show_offer(self) -> None:
        state = self.director.shown
        guarded = self.choosing and not self.director.listening
        moving = self.director.activity is Activity.MOVING
        if guarded or moving or not (state.moves and state.player.is_human):
            self.board.offer(None)
            return
        numbered = self.app.stack.keyboard_in_use and self.choosing
        colour = state.table.colours[state.moves_for]
        self.board.offer(Offer(colour, state.moves, self._selection(), numbered))

    def _sound(self, activity: Activity) -> None:
        state, before = self.match.state, self.director.before
        if activity is Activity.TUMBLING:
            self.app.effects.play(sounds.DIE)
        elif (
            activity is Activity.LAPSING and before.phase != "opening" and state.turn != before.turn
        ):
            self.app.effects.play(sounds.NO_MOVE)
        elif activity is Activity.ASKING and state.turn != before.turn:
            self.app.effects.play(sounds.YOUR_TURN)

    def _selection(self) -> int | None:
        if self._selected is None and self.app.stack.keyboard_in_use and self.choosing:
            return len(self.match.state.moves) - 1
        return self._selected

    def _select(self, index: int) -> None:
        self._selected, self._selected_at = index, self.session.version
        self._show_offer()

    def _confirm(self) -> None:
        if not self.choosing:
            self._card_tapped(None)
        elif (index := self._selection()) is None:
            self._select(len(self.match.state.moves) - 1)
        else:
            self._command(self.match.state.moves[index].command)

    def _number_pressed(self, number: int) -> None:
        moves = self.match.state.moves
        if self.choosing:
            if not 1 <= number <= len(moves):
                self.app.stack.use_keyboard(True)
                self._show_offer()
                raise Refused(_("Press the number of a ringed piece."))
            self._command(moves[number - 1].command)
        elif number in self.card.faces:
            self._card_tapped(number)

    def _card_tapped(self, face: int | None) -> None:
        if self.director.activity is Activity.HELD:
            self.director.go_on()
        elif self.director.activity is Activity.OVER:
            self._open_menu()
        elif self.director.activity is Activity.AWAITING:
            self._guest_menu = guest_menu(self.app, self.session, self.director.stand_in)
            self.app.stack.open(self._guest_menu)
        elif face is None and self.card.faces:
            raise Refused(_("Press the number that your die shows."))
        else:
            self._command("roll" if face is None else f"roll {face}")

    def _board_tapped(self, point: Point) -> None:
        if self.director.activity is Activity.HELD:
            self.director.go_on()
        elif self.choosing:
            self._command(command_for_tap(self.board.layout, self._known(self.match.state), point))
        elif is_on_die(self.board.layout, point):
            self._card_tapped(None)
        elif self.director.activity is Activity.ASKING:
            raise Refused(_("Roll the die first."))

    def _command(self, command: str) -> None:
        self.app.toasts.clear()
        self.director.command(command)
