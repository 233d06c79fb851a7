"""The start screen, with the autopilot playing behind it."""

import secrets
from collections.abc import Mapping
from functools import partial

from kivy.clock import Clock
from kivy.input import MotionEvent

from core.centipede.autopilot import autopilot
from core.centipede.field import TICKS_PER_SECOND
from core.centipede.inputs import parse
from core.centipede.state import State
from core.centipede.step import advance
from core.engine.events import NAMELESS
from core.engine.wording import solo_name
from core.registry.games import game_named
from core.support.language import _, grouped
from ui_kivy.centipede.board.pacer import Pacer
from ui_kivy.centipede.board.view import ASPECT, FieldView
from ui_kivy.centipede.setup import preferences
from ui_kivy.centipede.setup.controls import ControlsDialog
from ui_kivy.centipede.setup.preferences import GAME
from ui_kivy.centipede.setup.race import start_race
from ui_kivy.centipede.setup.settings import SettingsDialog
from ui_kivy.context.app_context import AppContext
from ui_kivy.people.buttons import person_button
from ui_kivy.people.known import known_people
from ui_kivy.people.picker import PersonPicker
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.element import Label, Panel

_LAST_DEMO_LEVEL = 6
_DEMO_SECONDS = 60


class StartScreen(Screen):
    """Chooses the difficulty and starts a run.

    Attributes:
        demo: The autopilot's run, which is never stored. It rests when nobody attends to it.
    """

    game = GAME

    def __init__(self, app: AppContext, options: Mapping[str, object], seed: int | None) -> None:
        super().__init__(app, focus="start")
        if options:
            preferences.remember(app, options)
        self.demo = _new_demo()
        self._seed = seed
        self._pacer = Pacer()
        self._seconds_unattended = 0.0

    def build(self, area: Rect) -> None:
        """Add the field, and the menu over its upper part."""
        app = self.app
        field = self.add_header(area, "Centipede", [self.help_action()]).fit(ASPECT)
        self._view = self.add(FieldView(field, self.demo, app.effects, muted=True))
        card = field.cut_bottom(field.height * 0.16)[1].inset(theme.PADDING).centred(500, 430)
        self.add(Panel(card))
        title, rest = card.inset(20, theme.PADDING).cut_top(60)
        self.add(Label(title, "Centipede", theme.BRAND.coloured(theme.GOOD), "centre"))
        record, rest = rest.cut_top(46, theme.PADDING)
        self._add_record(record)
        row, rest = rest.cut_top(theme.BUTTON_HEIGHT, theme.GAP)
        player = known_people(app).person(preferences.next_options(app)["name"])
        self.add(person_button(row, "name", player, partial(self._ask_name, player.name)))
        difficulty, rest = rest.cut_top(theme.BUTTON_HEIGHT, theme.PADDING)
        self.add(preferences.difficulty_choice(app, difficulty, self._difficulty_chosen))
        more, start = rest.cut_bottom(theme.BUTTON_HEIGHT, theme.PADDING)
        begin = [Action("start", _("Start game"), self._start, "primary")]
        for waiting in app.store.unfinished(GAME, 1):
            label = _("Resume at {points}", points=grouped((waiting.preview or {})["score"]))
            begin.append(Action("resume", label, partial(app.navigator.resume, waiting.id)))
        self.add_buttons(start, begin)
        scores = partial(
            app.navigator.show_league, GAME, preferences.next_options(app)["difficulty"]
        )
        settings = partial(SettingsDialog, app, self.rebuild)
        pages = [
            Action("controls", _("Controls"), lambda: app.stack.open(ControlsDialog(app))),
            Action("scores", _("High scores"), scores),
            Action("settings", _("Settings"), lambda: app.stack.open(settings())),
        ]
        self.add_buttons(more, pages)

    def came_to_front(self) -> None:
        """Let the autopilot play, unless motion is to be kept down."""
        self._seconds_unattended = 0
        if not self.app.effects.reduced_motion:
            Clock.schedule_interval(self._play_demo, 0)

    def left_front(self) -> None:
        """Stop the autopilot."""
        Clock.unschedule(self._play_demo)

    def key(self, key: Key) -> bool:
        """Wake the autopilot, and use the key as any screen does."""
        self._seconds_unattended = 0
        return super().key(key)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        """Wake the autopilot, and pass the touch on."""
        self._seconds_unattended = 0
        return bool(super().on_touch_down(touch))

    def _add_record(self, rect: Rect) -> None:
        app = self.app
        scores = app.store.high_scores(GAME, preferences.next_options(app)["difficulty"])
        if scores:
            best = scores[0]
            label = _(
                "Race the record: {points} by {name}",
                points=grouped(best.points),
                name=solo_name(best.name),
            )
            self.add(Button(rect, Action("race", label, partial(start_race, app, best.match))))
            return
        aim = _("Shoot the centipede before it reaches you.")
        self.add(Label(rect, aim, theme.BODY.coloured(theme.ACCENT), "centre"))

    def _ask_name(self, current: str) -> None:
        def choose(name: str) -> None:
            preferences.remember(self.app, {"name": name or NAMELESS})
            self.focus = "start"
            self.rebuild()

        self.app.stack.open(PersonPicker(self.app, _("Who plays?"), current, choose))

    def _difficulty_chosen(self) -> None:
        self.focus = "difficulty"
        self.rebuild()

    def _start(self) -> None:
        self.app.navigator.play(
            self.app.store.new(GAME, preferences.run_options(self.app), self._seed)
        )

    def _play_demo(self, seconds: float) -> None:
        self._seconds_unattended += seconds
        if self._seconds_unattended > _DEMO_SECONDS or not self.app.stack.in_sight:
            return
        if self.demo.over or self.demo.level > _LAST_DEMO_LEVEL:
            self.demo = _new_demo()
            self._view.show(self.demo)
        if ticks := self._pacer.ticks(seconds):
            self.demo, cues = advance(self.demo, {0: parse(autopilot(self.demo))}, ticks)
            self._view.show(self.demo, 1 / TICKS_PER_SECOND, cues)


def _new_demo() -> State:
    game = game_named(GAME)
    state: State = game.rules.initial(game.rules.start(secrets.randbits(32), {}))
    return state
