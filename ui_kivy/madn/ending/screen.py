"""The winner's celebration and the ranking."""

from functools import partial

from core.madn.board import YARD
from core.madn.ranking import place_of, ranking
from core.madn.state import State
from core.madn.wording import seat_name, win_sentence
from core.support.language import _, ngettext
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.madn.board.art import draw_badge
from ui_kivy.madn.dice_count import DiceCountDialog
from ui_kivy.madn.review.on_demand import review_screen
from ui_kivy.madn.skip import only_computers_left, skip_action
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.audio.synth import FANFARE
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing, Label


class EndingScreen(Dialog):
    """The places so far with the choice to play on, or the final ones with a rematch."""

    def __init__(self, app: AppContext, session: Session[State], cheer: bool) -> None:
        super().__init__(app, focus="rematch" if session.match.over else "play on")
        self.app = app
        self._session = session
        self._match = session.match
        self.cheer = FANFARE if cheer else None

    def build(self, area: Rect) -> None:
        """Add the places and the buttons."""
        state = self._match.state
        places = ranking(state)
        title = f"{win_sentence(state)}!" if state.done else _("Match ended")
        body = self.add_card(area, title, 560, len(places) * 56 + 2 * theme.BUTTON_HEIGHT + 24)
        lower, body = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        upper, body = body.cut_bottom(theme.BUTTON_HEIGHT, theme.PADDING)
        for seat, row in zip(places, body.rows(len(places), 6), strict=True):
            self.add(Drawing(row, partial(self._draw_place, place_of(state, seat), seat)))
        if self._match.over:
            self._add_final_buttons(upper, lower)
        else:
            question = _("Play on for the other places?")
            if self._match.timeline.summary().results:
                question = f"{_('The win already counts.')} {question}"
            self.add(Label(upper, question, theme.DETAIL, "centre"))
            end = Action("end", _("End match"), self._end)
            play_on = Action("play on", _("Play on"), self.go_back, "primary")
            skip = (
                [self.closing(skip_action(self.app, self._session))]
                if only_computers_left(state)
                else []
            )
            self.add_buttons(lower, [end, *skip, play_on])

    def _add_final_buttons(self, upper: Rect, lower: Rect) -> None:
        app, match = self.app, self._match
        dice = Action("dice", _("Dice so far"), lambda: app.stack.open(DiceCountDialog(app, match)))
        review = Action(
            "review",
            _("Was it luck?"),
            lambda: app.stack.open(review_screen(app, match, match.length)),
        )
        self.add_buttons(
            upper,
            [review, Action("replay", _("Replay"), lambda: app.navigator.replay(match)), dice],
        )
        rematch = Action("rematch", _("Rematch"), self._rematch, "primary")
        self.add_buttons(lower, [Action("home", _("Home screen"), app.navigator.go_home), rematch])

    def _end(self) -> None:
        self._session.end()
        # The director sees that the match is over, and opens the final ranking.
        self.go_back()

    def _rematch(self) -> None:
        game, state = self._match.game, self._match.state
        # The table as it was set, before any seat was handed over, and from the beginning.
        options = game.rules.options(state._replace(players=state.table.setup.players))
        fresh = {name: value for name, value in options.items() if name not in ("position", "turn")}
        self.app.navigator.play(self.app.store.new(game.name, fresh))

    def _draw_place(self, place: int, seat: int, rect: Rect) -> None:
        state = self._match.state
        won = seat in state.winners
        shapes.rounded_rect(rect, theme.RADIUS, theme.RAISED)
        if won:
            shapes.frame(rect, theme.RADIUS, 2.5, theme.ACCENT)
        number, rest = rect.inset(theme.PADDING, 0).cut_left(34)
        text.write(
            f"{place}.", number, theme.HEADING.coloured(theme.ACCENT if won else theme.MUTED)
        )
        badge, rest = rest.cut_left(32, theme.GAP)
        draw_badge(badge.centre, 15, state.table.colours[seat])
        progress, name = rest.cut_right(170, theme.GAP)
        text.write(seat_name(state, seat), name, theme.HEADING)
        # Those who are not done are ranked by this sum, so it explains their order.
        squares = sum(position - YARD for position in state.pieces[seat])
        travelled = ngettext("{count} square travelled", "{count} squares travelled", squares)
        text.write(
            _("all home") if seat in state.done else travelled, progress, theme.SMALL, "right"
        )
