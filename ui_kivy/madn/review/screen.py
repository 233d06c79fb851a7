"""The replay viewer with the review in place of its move list."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import cast

from core.madn.analysis.review import Review, review
from core.madn.report import wording
from core.madn.report.shares import shares
from core.madn.report.verdict import verdict
from core.madn.seats import known_as
from core.madn.state import State
from core.support.language import _
from core.turns.match import TurnMatch
from ui_kivy.context.app_context import AppContext
from ui_kivy.madn.board.signs import Signs
from ui_kivy.madn.board.view import BoardView, Offer
from ui_kivy.madn.review import findings
from ui_kivy.madn.review.account_dialog import AccountDialog
from ui_kivy.madn.review.finding_row import draw_finding
from ui_kivy.madn.review.graph import ChanceGraph
from ui_kivy.replay.screen import ReplayScreen
from ui_kivy.screens.origin import match_heading
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.element import Label, Panel
from ui_kivy.toolkit.widgets.rows import Rows

_GROUNDS = theme.SMALL.coloured(theme.TEXT)
_ROW_HEIGHT = 72
_LISTS = {
    "players": findings.players,
    "turns": findings.turning_points,
    "mistakes": findings.mistakes,
}


class ReviewScreen(ReplayScreen):
    """The verdict with the graph of everyone's chances, or one of three lists.

    Attributes:
        review: None until it is ready.
        findings: The rows of the list that is shown.
        working: The job that works it out.
    """

    game = "madn"
    least_side_height = 560
    match: TurnMatch[State]

    def __init__(self, app: AppContext, match: TurnMatch[State], position: int) -> None:
        super().__init__(app, match, position)
        self.review: Review | None = None
        self.findings: list[findings.Finding] = []
        self._tab = "verdict"
        self._graph: ChanceGraph | None = None
        self.working = app.jobs.submit(partial(review, match.timeline), expendable=True)
        self.when_done(self.working, self._show_review)

    def title(self) -> str:
        """Return the header's title."""
        return _("{title} · Review", title=match_heading(self.match))

    def offers(self) -> list[Action]:
        """Offer the way back to the viewer with the move list."""

        def show_moves() -> None:
            self.replace_with(ReplayScreen(self.app, self.match, self.position))

        return [Action("move list", _("Move list"), show_moves)]

    def add_side(self, rect: Rect) -> None:
        """Add the tabs and the chosen one's content, or a note while that is being worked out."""
        self._graph, self.findings = None, []
        if self.review is None:
            self._add_note(rect, _("Looking at every move…"))
            return
        tabs, rect = rect.cut_top(46, 8)
        names = {
            "verdict": _("Verdict"),
            "players": _("Players"),
            "turns": _("Turning points"),
            "mistakes": _("Mistakes"),
        }
        self.add(Choice(tabs, "list", names, self._tab, self._choose_tab))
        if self._tab == "verdict":
            self._add_verdict(rect, self.review)
            return
        self.findings = _LISTS[self._tab](self.match, self.review, self.roster.people.resolve)
        if not self.findings:
            self._add_note(rect, _("Nothing worth mentioning."))
        elif self._tab == "players":
            self._add_rows(rect, on_open=self._open_account)
        else:
            self._add_rows(rect, on_select=self._show_finding)

    def follow_with_side(self) -> None:
        """Move the graph's line, and point out the better move where a mistake comes next."""
        if self._graph is not None:
            self._graph.show(self.playhead.step)
        mistakes = self.review.mistakes if self.review and self._tab == "mistakes" else []
        board, offer = cast("BoardView", self.stage), None
        for mistake in mistakes[: len(self.findings)]:
            if mistake.at == self.position + 1:
                state = known_as(self.match.state_at(mistake.at), self.roster.people.resolve)
                # The pieces stand as before the roll, but the die has to show what was rolled.
                board.post(Signs.of(state))
                offer = Offer(state.table.colours[state.moves_for], [mistake.best], selected=0)
        board.offer(offer)

    def _named(self) -> State:
        return known_as(self.match.state, self.roster.people.resolve)

    def _add_note(self, rect: Rect, note: str) -> None:
        self.add(Panel(rect))
        self.add(Label(rect, note, theme.DETAIL, "centre"))

    def _add_verdict(self, rect: Rect, found: Review) -> None:
        state = self._named()
        answer = verdict(state, found)
        self.add(Panel(rect))
        rest = rect.inset(theme.GAP, 6)
        for words, style in (
            (wording.verdict_sentence(state, answer), theme.LABEL),
            (wording.verdict_figures(answer) if answer.has_news else "", _GROUNDS),
            (wording.best_sentence(state, shares(state, found)), _GROUNDS),
        ):
            if words:
                place, rest = rest.cut_top(_height_of(words, rest.width, style))
                self.add(Label(place, words, style))
        exact = _("move {number}", number=self.match.state_at(found.exact_from or 0).rolls)
        certainty = wording.certainty_sentence(found, exact)
        height = _height_of(certainty, rest.width, theme.SMALL)
        caption, graph = rest.cut_top(6)[1].cut_bottom(height, 2)
        self.add(Label(caption, certainty, theme.SMALL))
        chances = [found.chances[position] for position in self.playhead.positions]
        self._graph = self.add(ChanceGraph(graph, state.table, chances, self.seek))

    def _add_rows(
        self,
        rect: Rect,
        on_select: Callable[[int], None] | None = None,
        on_open: Callable[[int], None] | None = None,
    ) -> None:
        def draw(index: int, row: Rect) -> None:
            draw_finding(self.findings[index], row)

        self.add(Rows(rect, "findings", len(self.findings), _ROW_HEIGHT, draw, on_select, on_open))

    def _show_review(self, job: Future[Review]) -> None:
        self.review = job.result()
        self.rebuild()

    def _choose_tab(self, name: str) -> None:
        self._tab, self.focus = name, "list"
        self.rebuild()

    def _show_finding(self, index: int) -> None:
        self.seek(self.playhead.step_at(self.findings[index].position or 0))

    def _open_account(self, index: int) -> None:
        if share := self.findings[index].share:
            self.app.stack.open(AccountDialog(self.app, self._named(), share))


def _height_of(words: str, width: float, style: theme.Style) -> float:
    """Return the room for a sentence: one line or two, so that the graph keeps the rest."""
    return min(2, len(text.wrap(words, width, style))) * style.line_height
