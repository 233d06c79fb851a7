"""The filters above the list, and the way out when they leave nothing."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from core.people.roster import Roster
from core.support.language import _
from core.support.text import TITLE_LIMIT, clean_search
from eventstore.projections.search import Query
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.registry.games import cover_of, game_titles
from ui_kivy.screens.matches.person_filter import PersonFilter
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, Tile
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.element import Drawing, Label, Panel
from ui_kivy.toolkit.widgets.text_entry import TextEntry


class _WayOut(NamedTuple):
    """A filter that is set: what it does, the words for lifting it, and the query without it."""

    name: str
    cause: str
    offer: str
    rest: Query


class Filters:
    """Shows a query on a screen, and tells ``change`` of each new one."""

    def __init__(
        self, screen: Screen, query: Query, roster: Roster, change: Callable[[Query], object]
    ) -> None:
        self._screen = screen
        self._query = query
        self._roster = roster
        self._change = change

    def add_bar(self, body: Rect, wide: bool) -> Rect:
        """Add the controls at the top, and return the room below them."""
        screen, query = self._screen, self._query
        games, body = body.cut_top(theme.BUTTON_HEIGHT, theme.GAP)
        if wide:
            games, rest = games.cut_left(min(520, games.width * 0.46), theme.GAP)
        else:
            rest, body = body.cut_top(theme.BUTTON_HEIGHT, theme.GAP)
        titles = {"": _("All"), **game_titles()}
        screen.add(Choice(games, "game", titles, query.game or "", self._choose_game))
        person, rest = rest.cut_left(min(260, rest.width * 0.38), theme.GAP)
        screen.add(Tile(person, Action("person", "", self._ask_for_person), self._draw_person))
        star, search = rest.cut_left(theme.BUTTON_HEIGHT, theme.GAP)
        toggle = partial(self._change, query._replace(starred=not query.starred))
        screen.add(Button(star, star_action("favourites", query.starred, toggle)))
        if query.text:
            cross, search = search.cut_right(theme.BUTTON_HEIGHT, 6)
        screen.add(Tile(search, Action("search", "", self.ask_for_text), self._draw_search))
        if query.text:
            end = partial(self._change, query._replace(text=""))
            screen.add(Button(cross, Action("end search", "", end, icon="close")))
        return body

    def ask_for_text(self, typed: str = "") -> None:
        """Open the search, with what has been typed so far."""

        def search(words: str) -> None:
            self._screen.focus = "list"
            self._change(self._query._replace(text=clean_search(words)))

        app = self._screen.app
        entry = TextEntry(
            app, _("Search titles, names and labels"), self._query.text, TITLE_LIMIT, search
        )
        app.stack.open(entry)
        if typed:
            entry.typed(typed)

    def add_way_out(self, rect: Rect) -> None:
        """Name each filter without which there would be matches, and offer to lift it."""
        screen, store = self._screen, self._screen.app.store
        ways = [way for way in self._ways_out() if store.find(way.rest, 1).listings] or [
            _WayOut("all", _("No match fits all of these filters."), _("Show all matches"), Query())
        ]
        screen.add(Panel(rect))
        block = rect.inset(theme.PADDING).centred(760, 150 + len(ways) * 64)
        heading, block = block.cut_top(130, 20)
        screen.add(Drawing(heading, _draw_nothing_found))
        for way, line in zip(ways, block.rows(len(ways), theme.GAP), strict=True):
            words, button = line.columns(2, theme.MARGIN)
            screen.add(Label(words, way.cause, theme.BODY, "right"))
            lift = Action(
                f"clear {way.name}", way.offer, partial(self._change, way.rest), "primary"
            )
            screen.add(Button(button.cut_left(min(button.width, 280))[0], lift))

    def _ways_out(self) -> Iterator[_WayOut]:
        query = self._query
        if query.text:
            cause = _("Nothing was found for “{text}”.", text=query.text)
            yield _WayOut("search", cause, _("End the search"), query._replace(text=""))
        if query.starred:
            cause = _("Only favourites are shown: matches that were given a star.")
            yield _WayOut(
                "favourites", cause, _("Show the others too"), query._replace(starred=False)
            )
        if query.person is not None:
            cause = _(
                "Only matches with {name} are shown.", name=self._roster.person(query.person).name
            )
            yield _WayOut("person", cause, _("Show everyone"), query._replace(person=None))
        if query.game is not None:
            cause = _("Only {game} is shown.", game=cover_of(query.game).title)
            yield _WayOut("game", cause, _("Show all games"), query._replace(game=None))

    def _choose_game(self, game: str) -> None:
        self._change(self._query._replace(game=game or None))

    def _ask_for_person(self) -> None:
        def choose(name: str | None) -> None:
            self._change(self._query._replace(person=name))

        app = self._screen.app
        app.stack.open(PersonFilter(app, self._roster, self._query.person, choose))

    def _draw_person(self, tile: Rect) -> None:
        arrow, rest = tile.inset(theme.GAP, 0).cut_right(18, 4)
        icon("down", arrow.centre, 8, theme.MUTED)
        mark, words = rest.cut_left(34, 8)
        if self._query.person is None:
            icon("people", mark.centre, 11, theme.MUTED)
            text.write(_("Everyone"), words, theme.BODY)
            return
        person = self._roster.person(self._query.person)
        shapes.frame(tile, theme.RADIUS, 2, theme.ACCENT)
        draw_avatar(mark.centre, 17, person)
        text.write(person.name, words, theme.LABEL)

    def _draw_search(self, tile: Rect) -> None:
        wanted = self._query.text
        if wanted:
            shapes.frame(tile, theme.RADIUS, 2, theme.ACCENT)
        mark, words = tile.inset(theme.PADDING, 0).cut_left(22, 10)
        icon("search", mark.centre, 10, theme.ACCENT if wanted else theme.MUTED)
        text.write(wanted or _("Search"), words, theme.LABEL if wanted else theme.DETAIL)


def star_action(name: str, is_on: bool, toggle: Callable[[], object]) -> Action:
    """Return the action of a button that shows a star, which is filled if it is on."""
    if is_on:
        return Action(name, "", toggle, "primary", "star")
    return Action(name, "", toggle, "plain", "empty-star")


def _draw_nothing_found(rect: Rect) -> None:
    words, picture = rect.cut_bottom(36, 10)
    shapes.disc(picture.centre, picture.height / 2, theme.RAISED)
    icon("search", picture.centre, 20, theme.MUTED)
    text.write(_("No matches here"), words, theme.TITLE, "centre")
