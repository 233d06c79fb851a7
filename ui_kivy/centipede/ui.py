"""Connects Centipede to the screens that all games share."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from core.centipede.field import TICKS_PER_SECOND
from core.centipede.state import State
from core.centipede.wording import clock
from core.engine.match import StoredMatch
from core.engine.wording import Line
from core.realtime.match import RealTimeMatch
from core.support.language import _
from ui_kivy.centipede.board import art, palette
from ui_kivy.centipede.board.art import Pen
from ui_kivy.centipede.board.stage import STAGE_ASPECT, ReplayStage
from ui_kivy.centipede.play.screen import PlayScreen
from ui_kivy.centipede.poster import CentipedePoster
from ui_kivy.centipede.setup.controls import controls
from ui_kivy.centipede.setup.race import start_race
from ui_kivy.centipede.setup.screen import StartScreen
from ui_kivy.context.app_context import AppContext
from ui_kivy.registry.game_ui import GameUi, Section, Viewer
from ui_kivy.registry.poster import Credits, Poster
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.effects import Effects
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.stage import Stage

if TYPE_CHECKING:
    from eventstore.projections.statistics import Statistics


class CentipedeUi(GameUi):
    """Centipede's screens and pictures."""

    stage_aspect = STAGE_ASPECT
    steps_per_second = TICKS_PER_SECOND
    long_step = TICKS_PER_SECOND
    closing_steps = 10 * TICKS_PER_SECOND

    def rules(self) -> list[Section]:
        """Return the rules and the controls."""
        aim = [
            _("Shoot every segment of the centipede to reach the next level."),
            _("Your ship stays in the blue zone at the bottom, and mushrooms block its way."),
            _("The centipede turns and drops a row at every mushroom. A hit splits it."),
            _("Touching any enemy costs one of your three lives. 12,000 points earn another."),
        ]
        creatures = [
            _("A body segment is worth 10 points, a head 100, and a mushroom takes four hits."),
            _("The spider eats mushrooms. The closer you shoot it, the more you get: up to 900."),
            _("Keep moving: the spider pounces on a ship that stands still."),
            _("The flea plants mushrooms, and takes two hits: 200 points."),
            _("The scorpion, 1,000 points, poisons mushrooms. They make the centipede dive."),
        ]
        race = _("The ghost is the ship of an earlier game, flying beside yours. Beat its score!")
        devices = [f"{device}: {how}" for device, how in controls().items()]
        return [
            Section(_("The aim"), aim),
            Section(_("Creatures"), creatures),
            Section(_("Ghost race"), [race]),
            Section(_("Controls"), devices),
        ]

    def score_wording(self) -> tuple[str, str]:
        """Return what the high scores count, and how to get on the list."""
        return _("Best scores in Centipede"), _(
            "Nobody has finished a game at this difficulty yet."
        )

    def score_hint(self) -> str:
        """Return what a line of the high scores leads to."""
        return _(
            "The triangle shows the replay. From there you can race a “ghost”: "
            "that game's ship flies beside yours."
        )

    def step_name(self, step: int) -> str:
        """Return a tick as the time played, with the ticks after the last whole second."""
        return f"{clock(step)}.{step % TICKS_PER_SECOND * 100 // TICKS_PER_SECOND:02}"

    def draw_line(self, rect: Rect, line: Line) -> None:
        """Draw a moment with its creature."""
        symbol, words = rect.cut_left(36, 10)
        pen = Pen(symbol.centre, 1.9)
        if line.kind == "spider":
            art.spider(pen, 0)
        elif line.kind == "scorpion":
            art.scorpion(pen, 0)
        elif line.kind == "life":
            art.ship(pen._replace(size=2.4))
        elif line.kind == "level":
            icon("star", symbol.centre, 9, theme.ACCENT)
        elif line.kind == "death":
            icon("close", symbol.centre, 11, palette.SCORPION)
        text.write(line.text, words, theme.LABEL if line.marked else theme.BODY)

    def draw_statistics(self, rect: Rect, statistics: "Statistics", best: int) -> None:
        """Draw one name's figures."""
        from ui_kivy.centipede.statistics import draw_statistics

        draw_statistics(rect, statistics, best)

    def replay_offers(self, app: AppContext, viewer: Viewer) -> list[Action]:
        """Offer a race against the run that is being watched."""
        return [Action("race", _("Race this ghost"), lambda: start_race(app, viewer.match.id))]

    def set_up(self, app: AppContext, options: Mapping[str, object], seed: int | None) -> Screen:
        """Return the start screen."""
        return StartScreen(app, options, seed)

    def play(self, app: AppContext, match: StoredMatch[Any], resumed: bool) -> Screen:
        """Return the play screen."""
        return PlayScreen(app, RealTimeMatch.require(match), resumed)

    def stage(self, rect: Rect, state: State, effects: Effects) -> Stage:
        """Return the field with its gauges."""
        return ReplayStage(rect, state, effects)

    def poster(
        self, rect: Rect, match: StoredMatch[State], position: int, about: Credits
    ) -> Poster:
        """Return the field beside the score."""
        return CentipedePoster(rect, RealTimeMatch.require(match), position, about)


UI = CentipedeUi()
