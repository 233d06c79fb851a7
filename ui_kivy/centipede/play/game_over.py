"""The end of a run: the score, its place among the best, and who plays next."""

from functools import partial
from typing import TYPE_CHECKING

from core.centipede.ghost import Ghost
from core.centipede.state import State
from core.centipede.wording import clock
from core.engine.events import NAMELESS
from core.engine.wording import solo_name
from core.realtime.match import RealTimeMatch
from core.support.language import _, grouped
from ui_kivy.centipede.setup import preferences
from ui_kivy.centipede.setup.preferences import GAME
from ui_kivy.centipede.setup.race import start_race
from ui_kivy.context.app_context import AppContext
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.people.known import known_people
from ui_kivy.people.picker import PersonPicker
from ui_kivy.pictures.on_demand import share_action
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.audio.synth import FANFARE
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing, Label

if TYPE_CHECKING:
    from eventstore.projections.scores import HighScore

_PLACES_SHOWN = 4
_ROW = 36


class GameOverDialog(Dialog):
    """Shown once the whole run is on disk.

    Attributes:
        place: The run's place on its difficulty's list, from 1, or None if it is not on it.
    """

    def __init__(self, app: AppContext, run: RealTimeMatch[State], ghost: Ghost | None) -> None:
        super().__init__(app, focus="again")
        self.app = app
        self._run = run
        self._ghost = ghost
        self._read_scores()
        self._is_record = self.place == 1 and run.state.score > 0
        self.cheer = FANFARE if self._is_record else None

    @property
    def heading(self) -> str:
        """How the run went: against the ghost in a race, else against the high scores."""
        if self._ghost is None or self._is_record:
            return _("Game over: new high score!") if self._is_record else _("Game over")
        lead = self._run.state.score - self._ghost.final_score
        if lead == 0:
            return _("A draw with the ghost")
        return _("You beat the ghost!") if lead > 0 else _("The ghost wins")

    def build(self, area: Rect) -> None:
        """Add the score, the list and the buttons."""
        app, state = self.app, self._run.state
        # Afresh, because the picker leads on to renaming and merging.
        self._read_scores()
        self._roster = known_people(app)
        shown = list(enumerate(self._scores, 1))[:_PLACES_SHOWN]
        if self.place is not None and self.place > _PLACES_SHOWN:
            shown[-1] = self.place, self._scores[self.place - 1]
        unranked_race = self._ghost is not None and not state.started.ranks
        rows = 1 if unranked_race else len(shown)
        body = self.add_card(area, self.heading, 500, 300 + rows * _ROW)
        score, body = body.cut_top(66)
        self.add(
            Label(score, grouped(state.score), theme.Style(48, theme.ACCENT, bold=True), "centre")
        )
        detail, body = body.cut_top(26, theme.GAP)
        self.add(Label(detail, self._detail(), theme.DETAIL, "centre"))
        if unranked_race:
            row, body = body.cut_top(_ROW)
            self.add(
                Label(row, _("This race does not enter the high scores."), theme.BODY, "centre")
            )
        else:
            for place, entry in shown:
                row, body = body.cut_top(_ROW)
                self.add(Drawing(row, partial(self._draw_place, place, entry)))
        self._add_ways_on(body.cut_top(theme.GAP)[1])

    def typed(self, characters: str) -> None:
        """Take typing as the beginning of a name, if the run has none."""
        if characters.isalpha() and self._run.state.name == NAMELESS:
            self._ask_who_played().typed(characters)

    def go_back(self) -> None:
        """Return to the start screen."""
        self.app.navigator.set_up(GAME, {})

    def _read_scores(self) -> None:
        self._scores = self.app.store.high_scores(GAME, self._run.state.started.difficulty)
        places = (place for place, s in enumerate(self._scores, 1) if s.match == self._run.id)
        self.place = next(places, None)

    def _detail(self) -> str:
        state = self._run.state
        parts = [_("Level {level}", level=state.level), clock(state.tick)]
        if self._ghost is not None:
            parts.append(_("the ghost scored {points}", points=grouped(self._ghost.final_score)))
            return " · ".join(parts)
        return " · ".join(parts if state.started.ranks else [*parts, _("not for the high scores")])

    def _add_ways_on(self, rect: Rect) -> None:
        app, name = self.app, self._roster.person(self._run.state.name).name
        first, middle, last = rect.rows(3, theme.GAP)
        if name == NAMELESS:
            correct = _("Put a name to this score")
            again = _("Play again") if self._ghost is None else _("Race again")
        else:
            correct = _("Not {name}? Correct the name", name=name)
            again = _("{name} again", name=name)
        self.add_buttons(first, [Action("name", correct, self._ask_who_played)])
        replay = Action("replay", _("Replay"), lambda: app.navigator.replay(self._run))
        home = Action("home", _("Home screen"), app.navigator.go_home)
        self.add_buttons(middle, [home, replay, share_action(app, self._run)])
        other, same = last.cut_left(last.width * 0.44, theme.GAP)
        self.add_buttons(other, [Action("next", _("Someone else's turn"), self._ask_who_is_next)])
        self.add_buttons(same, [Action("again", again, partial(self._play_as, name), "primary")])

    def _ask_who_played(self) -> PersonPicker:
        picker = PersonPicker(
            self.app, _("Whose score is this?"), self._run.state.name, self._correct
        )
        self.app.stack.open(picker)
        return picker

    def _ask_who_is_next(self) -> None:
        self.app.stack.open(PersonPicker(self.app, _("Who plays next?"), "", self._play_as))

    def _correct(self, name: str) -> None:
        self._run.rename(name=name or NAMELESS)
        preferences.remember(self.app, {"name": name or NAMELESS})
        self.focus = "again"
        self.rebuild()

    def _play_as(self, name: str) -> None:
        preferences.remember(self.app, {"name": name or NAMELESS})
        if self._ghost is None:
            self.app.navigator.play(self.app.store.new(GAME, preferences.run_options(self.app)))
        else:
            start_race(self.app, self._ghost.id)

    def _draw_place(self, place: int, entry: "HighScore", rect: Rect) -> None:
        own = place == self.place
        if own:
            shapes.rounded_rect(rect, 8, theme.RAISED)
        style = theme.LABEL if own else theme.DETAIL
        number, rest = rect.inset(theme.PADDING, 0).cut_left(48)
        face, rest = rest.cut_left(26, 10)
        draw_avatar(face.centre, 13, self._roster.person(entry.name))
        points, name = rest.cut_right(120, theme.GAP)
        text.write(f"{place}.", number, style)
        text.write(solo_name(entry.name), name, style)
        text.write(grouped(entry.points), points, style, "right")
