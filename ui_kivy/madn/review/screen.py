"""The replay viewer with the review in place of its move list."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from typing import cast

from core.madn.analysis.review import Review, review
from core.madn.seats import known_as
from core.madn.state import State
from core.support.language import _
from core.turns.match import TurnMatch
from ui_kivy.context.app_context import AppContext
from ui_kivy.madn.board.art import draw_badge
from ui_kivy.madn.board.view import BoardView, Offer
from ui_kivy.madn.review import findings
from ui_kivy.madn.review.graph import ChanceGraph
from ui_kivy.replay.screen import ReplayScreen
from ui_kivy.screens.origin import match_heading
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.element import Label, Panel
from ui_kivy.toolkit.widgets.rows import Rows

_LISTS = {
    "luck": findings.luck_and_loss,
    "turns": findings.turning_points,
    "mistakes": findings.mistakes,
}


class ReviewScreen(ReplayScreen):
    """The graph of everyone's chances above one of three lists.

    Attributes:
        review: None until it is ready.
        working: The job that works it out.
    """

    least_side_height = 560
    match: TurnMatch[State]

    def __init__(self, app: AppContext, match: TurnMatch[State], position: int) -> None:
        super().__init__(app, match, position)
        self.review: Review | None = None
        self._list = "luck"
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
        """Add the graph and the chosen list, or a note while they are being worked out."""
        self._graph = None
        if self.review is None:
            self.add(Panel(rect))
            self.add(Label(rect, _("Looking at every move…"), theme.DETAIL, "centre"))
            return
        top, rect = rect.cut_top(max(128, rect.height * 0.38), 8)
        self.add(Panel(top))
        answer, graph = top.inset(theme.GAP, 4).cut_top(28)
        caption, graph = graph.cut_bottom(24, 2)
        present_name = self.roster.people.resolve
        verdict = findings.verdict(known_as(self.match.state, present_name), self.review)
        self.add(Label(answer, verdict, theme.LABEL))
        self.add(
            Label(
                caption, _("All figures are about the chance of winning, shown above."), theme.SMALL
            )
        )
        chances = [self.review.chances[position] for position in self.playhead.positions]
        self._graph = self.add(ChanceGraph(graph, self.match.state.table, chances, self.seek))
        tabs, rect = rect.cut_top(46, 8)
        names = {"luck": _("Luck"), "turns": _("Turning points"), "mistakes": _("Mistakes")}
        self.add(Choice(tabs, "list", names, self._list, self._choose_list))
        self.findings = _LISTS[self._list](self.match, self.review, present_name)
        if self.findings:
            opens = None if self._list == "luck" else self._show_finding
            self.add(Rows(rect, "findings", len(self.findings), 54, self._draw_finding, opens))
        else:
            self.add(Panel(rect))
            self.add(Label(rect, _("Nothing worth mentioning."), theme.DETAIL, "centre"))

    def follow_with_side(self) -> None:
        """Move the graph's line, and point out the better move where a mistake comes next."""
        if self.review is None or self._graph is None:
            return
        self._graph.show(self.playhead.step)
        coming = [m for m in findings.worth_showing(self.review) if m.at == self.position + 1]
        board = cast("BoardView", self.stage)
        if coming and self._list == "mistakes":
            state = self.match.state_at(coming[0].at)
            colour = state.table.colours[state.moves_for]
            board.offer(Offer(colour, [coming[0].best], selected=0))
        else:
            board.offer(None)

    def _show_review(self, job: Future[Review]) -> None:
        self.review = job.result()
        self.rebuild()

    def _choose_list(self, name: str) -> None:
        self._list, self.focus = name, "list"
        self.rebuild()

    def _show_finding(self, index: int) -> None:
        self.seek(self.playhead.step_at(self.findings[index].position or 0))

    def _draw_finding(self, index: int, rect: Rect) -> None:
        finding = self.findings[index]
        badge, rest = rect.inset(8, 4).cut_left(30, 10)
        figure, words = rest.cut_right(76, 8)
        headline, detail = words.cut_top(words.height * 0.54)
        _draw_badges(badge.centre, finding.colours)
        text.write(finding.headline, headline, theme.LABEL)
        text.write(finding.detail, detail, theme.SMALL)
        text.write(finding.figure, figure, theme.HEADING.coloured(theme.ACCENT), "right")


def _draw_badges(centre: Point, colours: Sequence[str]) -> None:
    """Draw one colour's badge, or a team's two smaller ones in the same place."""
    radius, shifts = (14, [0]) if len(colours) == 1 else (11, [-1, 1])
    for colour, shift in zip(colours, shifts, strict=True):
        draw_badge((centre[0] + 5 * shift, centre[1] + 9 * shift), radius, colour)
