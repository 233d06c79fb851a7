"""The start screen, with the autopilot playing behind it."""

import secrets
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from kivy.clock import Clock

from core.centipede.autopilot import autopilot
from core.centipede.field import TICKS_PER_SECOND
from core.centipede.inputs import parse
from core.centipede.state import State
from core.centipede.step import advance
from core.language import _, grouped
from core.registry import game_named
from core.rules import solo_name
from ui_kivy import theme
from ui_kivy.centipede import preferences
from ui_kivy.centipede.pacer import Pacer
from ui_kivy.centipede.preferences import GAME
from ui_kivy.centipede.renderer import ASPECT, FieldView
from ui_kivy.centipede.screens.controls import ControlsDialog
from ui_kivy.centipede.screens.settings import SettingsDialog
from ui_kivy.drawing.rect import Rect
from ui_kivy.screens.scores import ScoresScreen
from ui_kivy.widgets.button import Action
from ui_kivy.widgets.element import Label, Panel
from ui_kivy.widgets.screen import Screen

if TYPE_CHECKING:
    from ui_kivy.shell import Shell

_LAST_DEMO_LEVEL = 6


class StartScreen(Screen):
    """Chooses the difficulty and starts a run.

    Attributes:
        demo: The autopilot's run, which is never stored.
    """

    game = GAME

    def __init__(self, shell: "Shell", options: Mapping[str, object], seed: int | None) -> None:
        super().__init__(shell, focus="start")
        if options:
            preferences.remember(shell, options)
        self.demo = _new_demo()
        self._seed = seed
        self._pacer = Pacer()

    def build(self, area: Rect) -> None:
        """Add the field, and the menu over its upper part."""
        shell = self.shell
        field = self.add_header(area, "Centipede", [self.help_action()]).fit(ASPECT)
        self._view = self.add(FieldView(shell, field, self.demo, muted=True))
        card = field.cut_bottom(field.height * 0.16)[1].inset(theme.PADDING).centred(500, 348)
        self.add(Panel(card))
        title, rest = card.inset(20, theme.PADDING).cut_top(60)
        self.add(Label(title, "Centipede", theme.BRAND.coloured(theme.GOOD), "centre"))
        record, rest = rest.cut_top(28, theme.PADDING)
        self.add(Label(record, self._record(), theme.BODY.coloured(theme.ACCENT), "centre"))
        difficulty, rest = rest.cut_top(theme.BUTTON_HEIGHT, theme.PADDING)
        self.add(preferences.difficulty_choice(shell, difficulty, self._difficulty_chosen))
        more, start = rest.cut_bottom(theme.BUTTON_HEIGHT, theme.PADDING)
        begin = [Action("start", _("Start game"), self._start, "primary")]
        for waiting in shell.box.unfinished(GAME, 1):
            label = _("Resume at {points}", points=grouped((waiting.preview or {})["score"]))
            begin.append(Action("resume", label, partial(shell.resume, waiting.id)))
        self.add_buttons(start, begin)
        difficulty_now = preferences.next_options(shell)["difficulty"]
        pages = [
            Action("controls", _("Controls"), lambda: shell.open(ControlsDialog(shell))),
            Action(
                "scores",
                _("High scores"),
                lambda: shell.open(ScoresScreen(shell, GAME, difficulty_now)),
            ),
            Action(
                "settings", _("Settings"), lambda: shell.open(SettingsDialog(shell, self.rebuild))
            ),
        ]
        self.add_buttons(more, pages)

    def came_to_front(self) -> None:
        """Let the autopilot play, unless motion is to be kept down."""
        if not self.shell.settings.reduced_motion:
            Clock.schedule_interval(self._play_demo, 0)

    def left_front(self) -> None:
        """Stop it."""
        Clock.unschedule(self._play_demo)

    def _record(self) -> str:
        best = self.shell.box.high_scores(GAME, preferences.next_options(self.shell)["difficulty"])
        if not best:
            return _("Shoot the centipede before it reaches you.")
        return _(
            "Record: {points} by {name}",
            points=grouped(best[0].points),
            name=solo_name(best[0].name),
        )

    def _difficulty_chosen(self) -> None:
        self.focus = "difficulty"
        self.rebuild()

    def _start(self) -> None:
        self.shell.play(self.shell.box.new(GAME, preferences.next_options(self.shell), self._seed))

    def _play_demo(self, seconds: float) -> None:
        if self.demo.over or self.demo.level > _LAST_DEMO_LEVEL:
            self.demo = _new_demo()
            self._view.show(self.demo)
        if ticks := self._pacer.ticks(seconds):
            self.demo, cues = advance(self.demo, {0: parse(autopilot(self.demo))}, ticks)
            self._view.show(self.demo, 1 / TICKS_PER_SECOND, cues)


def _new_demo() -> State:
    game = game_named(GAME)
    state: State = game.initial(game.start(secrets.randbits(32), {}))
    return state
