"""The home screen: the games, and the unfinished matches one tap away."""

from functools import partial

from core.support.language import _
from ui_kivy.registry.games import GAME_UIS, cover_of
from ui_kivy.screens.listing import Card, draw_listing
from ui_kivy.screens.screen import Screen
from ui_kivy.screens.settings import SettingsScreen
from ui_kivy.screens.shelf import noted, waiting
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, Tile
from ui_kivy.toolkit.widgets.element import Label, Panel
from ui_kivy.toolkit.window import toggle_fullscreen

_SLOTS = 3
_CARD_PADDING = 14


class HomeScreen(Screen):
    """The screen at the bottom of the stack, from which all others are reached."""

    _latest: str | None = None

    def build(self, area: Rect) -> None:
        """Add the menu, a card for each game, and the unfinished matches."""
        margin = 40 if min(area.width, area.height) >= 780 else theme.MARGIN
        body = area.inset(margin, margin - 6).centred(1500, 1500)
        body = self._add_menu(body, area.is_wide)
        games = list(GAME_UIS)
        if area.is_wide:
            shelf, body = body.cut_bottom(min(198, body.height * 0.33), margin / 2)
            cards = body.columns(len(games), theme.MARGIN)
        else:
            shelf, body = body.cut_bottom(body.height * 0.39, margin / 2)
            cards = body.rows(len(games), theme.GAP)
        for game, card in zip(games, cards, strict=True):
            self._add_game(game, card)
        app = self.app
        matches = waiting(app.store) if app.store_handle.is_open else noted(app.folder)
        if matches is not None:
            self._add_unfinished(matches, shelf, area.is_wide)
        # The keyboard stays where it left, unless another match is now the first to wait.
        latest = matches[0].id if matches else None
        if latest != self._latest or self.focus not in (one.name for one in self.controls):
            self.focus = "resume 0" if matches else f"new {games[0]}"
        self._latest = latest

    def came_to_front(self) -> None:
        """Stop listening for the guests of matches that are over."""
        self.app.hosting.came_home()

    def _add_menu(self, body: Rect, wide: bool) -> Rect:
        app = self.app
        strip, body = body.cut_top(theme.BUTTON_HEIGHT, theme.MARGIN if wide else theme.PADDING)
        tools, strip = strip.cut_right(2 * theme.BUTTON_HEIGHT + theme.GAP, theme.GAP)
        if wide:
            menu, strip = strip.cut_right(min(660, strip.width - 230))
        else:
            menu, body = body.cut_top(theme.BUTTON_HEIGHT, theme.PADDING)
        self.add(Label(strip.inset(0, -4), "Spielkiste", theme.BRAND))
        pages = [
            Action("matches", _("Matches"), self._show_matches),
            Action("league", _("League"), app.navigator.show_league),
            Action("people", _("People"), app.navigator.show_people),
            Action("settings", _("Settings"), lambda: app.stack.open(SettingsScreen(app))),
        ]
        self.add_buttons(menu, pages)
        fullscreen = Action("fullscreen", "", toggle_fullscreen, "quiet", "fullscreen")
        self.add_buttons(tools, [self.help_action(), fullscreen])
        return body

    def _show_matches(self) -> None:
        # Late, because it loads the store, which the first frame does without.
        from ui_kivy.screens.matches.screen import MatchesScreen

        self.app.stack.open(MatchesScreen(self.app))

    def _add_game(self, name: str, card: Rect) -> None:
        game = cover_of(name)
        if game.variant:
            game = game.variant(self.app.settings.games.get(name))
        self.add(Panel(card))
        inner = card.inset(_CARD_PADDING)
        if card.width > 1.5 * card.height:
            cover, words = inner.cut_left(min(inner.height * 1.6, inner.width * 0.55), 20)
            words = words.centred(420, 160)
        else:
            words, cover = inner.cut_bottom(128, 10)
        button, words = words.cut_bottom(theme.BUTTON_HEIGHT, 10)
        title, tagline = words.inset(6, 0).cut_top(words.height * 0.58)
        new = Action(
            f"new {name}", _("New game"), partial(self.app.navigator.set_up, name, {}), "primary"
        )
        picture = self.add(Tile(cover, new._replace(name=name, look="quiet"), game.draw))
        picture.focusable = False
        self.add(Label(title, game.title, theme.HEADLINE))
        self.add(Label(tagline, game.tagline(), theme.DETAIL))
        self.add(Button(button, new))

    def _add_unfinished(self, matches: list[Card], shelf: Rect, wide: bool) -> None:
        heading, shelf = shelf.cut_top(36, 8)
        self.add(Label(heading, _("Continue playing"), theme.HEADING))
        if not matches:
            self.add(Panel(shelf))
            promise = _(
                "Every move is saved automatically. Unfinished matches will wait for you here."
            )
            self.add(Label(shelf.inset(theme.MARGIN), promise, theme.DETAIL, "centre"))
            return
        slots = shelf.columns(_SLOTS, theme.MARGIN) if wide else shelf.rows(_SLOTS, theme.GAP)
        for number, (listing, slot) in enumerate(zip(matches, slots, strict=False)):
            resume = Action(
                f"resume {number}", "", partial(self.app.navigator.resume, listing.id), "quiet"
            )
            self.add(Tile(slot, resume, partial(_draw_waiting, listing), theme.PANEL_RADIUS))


def _draw_waiting(listing: Card, slot: Rect) -> None:
    draw_listing(slot.inset(min(_CARD_PADDING, slot.height / 10)), listing)
