"""What a game gives the window. The shared screens know games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from core.engine.wording import solo_name
from core.support.language import _, grouped
from ui_kivy.context.app_context import AppContext
from ui_kivy.registry.poster import Credits, Poster
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.effects import Effects
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.element import Drawing, Element
from ui_kivy.toolkit.widgets.layer import Layer
from ui_kivy.toolkit.widgets.stage import Stage

if TYPE_CHECKING:
    from core.engine.match import StoredMatch
    from core.engine.wording import Line
    from core.turns.session import Session
    from eventstore.projections.statistics import Statistics


class Section(NamedTuple):
    """A part of a rules page."""

    heading: str
    paragraphs: list[str]


class Sitter(NamedTuple):
    """A human in a match: the colour of their seat, or "" in a solo game, and the stored name."""

    seat: str
    name: str


class Viewer(Protocol):
    """The replay viewer, as far as a game's own buttons in it need to know it."""

    match: "StoredMatch[Any]"

    @property
    def position(self) -> int:
        """The match's position that is shown."""

    def replace_with(self, successor: Layer) -> None:
        """Close the viewer, and open another screen in its place."""


class GameUi(ABC):
    """One game's screens and pictures.

    Attributes:
        stage_aspect: The stage's width divided by its height.
        steps_per_second: The pace of a replay at normal speed.
        long_step: How many steps a replay takes with Shift.
        closing_steps: How many steps a moving picture shows of the end.
        file_suffixes: The kinds of file that ``open_file`` takes.
    """

    stage_aspect = 1.0
    steps_per_second = 1.0
    long_step = 10
    closing_steps = 16
    file_suffixes: tuple[str, ...] = ()

    def open_file(self, app: AppContext, path: Path) -> None:  # noqa: B027 - most games take none
        """Take a file that was dropped on the window."""

    def start(
        self, app: AppContext, game: str, options: Mapping[str, object], seed: int | None
    ) -> None:
        """Start and show the match that the command line has asked for."""
        app.navigator.play(app.store.new(game, options, seed))

    def replay_offers(self, app: AppContext, viewer: Viewer) -> list[Action]:
        """Return the game's own buttons for the replay viewer."""
        return []

    def ending_action(
        self, app: AppContext, load: "Callable[[], StoredMatch[Any]]"
    ) -> Action | None:
        """Return the button that shows how a finished match ended, if the game has one."""
        return None

    def score_hint(self) -> str:
        """Return what a line of the high scores leads to."""
        return _("The triangle shows the match that set a record.")

    def statistics_panel(
        self, app: AppContext, rect: Rect, name: str, statistics: "Statistics", best: int
    ) -> list[Element]:
        """Return what the league shows of a person: by default, just the drawn figures."""
        return [Drawing(rect, lambda room: self.draw_statistics(room, statistics, best))]

    def sitters(self, state: Any) -> list[Sitter]:  # noqa: ANN401
        """Return the humans whose names can be corrected: by default, the solo player."""
        return [Sitter("", state.name)]

    def draw_colour(self, centre: Point, radius: float, colour: str) -> None:
        """Draw a seat's colour small, as for a list."""
        shapes.disc(centre, radius, theme.on_dark(colour))

    def draw_seat(self, centre: Point, radius: float, seat: str) -> None:
        """Draw the badge of a seat that a guest can be invited to."""
        shapes.disc(centre, radius, theme.ACCENT)
        icon("help", centre, radius * 0.55, theme.BACKGROUND)

    def name_in_seat(self, name: str) -> str:
        """Return a seat's stored name as it is shown."""
        return solo_name(name)

    def offer_seat(  # noqa: B027 - only a game with computer seats needs it
        self, app: AppContext, session: "Session[Any]", seat: str, then: Callable[[], object]
    ) -> None:
        """Ask who takes over a computer's seat, and call ``then`` once somebody has."""

    def step_name(self, step: int) -> str:
        """Return what the replay viewer calls a step."""
        return grouped(step)

    @abstractmethod
    def rules(self) -> list[Section]:
        """Return the rules and the keys."""

    @abstractmethod
    def score_wording(self) -> tuple[str, str]:
        """Return what the high scores count, and how to get on the list."""

    @abstractmethod
    def draw_line(self, rect: Rect, line: "Line") -> None:
        """Draw a line of the replay viewer's move list."""

    @abstractmethod
    def draw_statistics(self, rect: Rect, statistics: "Statistics", best: int) -> None:
        """Draw one name's figures; ``best`` is that name's best high score."""

    @abstractmethod
    def set_up(self, app: AppContext, options: Mapping[str, object], seed: int | None) -> Layer:
        """Return the screen from which a new match begins, with these options already chosen."""

    @abstractmethod
    def play(self, app: AppContext, match: "StoredMatch[Any]", resumed: bool) -> Layer:
        """Return the screen on which a match is played."""

    @abstractmethod
    def stage(self, rect: Rect, state: Any, effects: Effects) -> Stage:  # noqa: ANN401
        """Return the widget in which the replay viewer shows this match, at this state."""

    @abstractmethod
    def poster(
        self, rect: Rect, match: "StoredMatch[Any]", position: int, about: Credits
    ) -> Poster:
        """Return what a picture to send shows of this match, at this position."""
