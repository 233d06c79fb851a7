"""The set-up screen: who guesses, where the word comes from, and how much help there is."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from core.engine.events import NAMELESS
from core.hangman.shipped import CHILDRENS_LISTS, LISTS, shipped_words
from core.support.errors import Refused
from core.support.language import _, ngettext
from eventstore.userdata.typed_lists import is_typed_list, typed_lists
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.setup.aids import Aids
from ui_kivy.hangman.setup.aids_panel import AIDS_HEIGHT, aids_panel
from ui_kivy.hangman.setup.list_names import list_name
from ui_kivy.hangman.setup.own_lists import ask_secret_word, offer_to_add, start_match
from ui_kivy.hangman.setup.preferences import GAME, Preferences
from ui_kivy.hangman.setup.preview import preview_list
from ui_kivy.people.buttons import person_button
from ui_kivy.people.known import known_people
from ui_kivy.people.picker import PersonPicker
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, SignedButton
from ui_kivy.toolkit.widgets.element import Label
from ui_kivy.toolkit.widgets.rows import Rows

_ROW = 56


class Offers(NamedTuple):
    """Buttons for what builds on the set-up: pages in its header, and further ways to start."""

    pages: list[Action]
    starts: list[Action]


class SetupScreen(Screen):
    """Chooses the player, the word list and the aids, beginning with the last ones used."""

    game = GAME

    def __init__(
        self, app: AppContext, seed: int | None, offers: Callable[[AppContext, Preferences], Offers]
    ) -> None:
        super().__init__(app, focus="start")
        self.preferences = Preferences.of(app)
        self.preferences.take_up(typed_lists(app.folder))
        self._seed = seed
        self._offers = offers

    def build(self, area: Rect) -> None:
        """Add the player and the lists, the aids beside or below them, and the ways to start."""
        preferences = self.preferences
        roster = known_people(self.app)
        # Somebody may have been renamed from the picker just now.
        preferences.follow(roster.people)
        player = roster.person(preferences.name)
        self._lists = [*LISTS, *preferences.files]
        offers = self._offers(self.app, preferences)
        body = self.add_header(area, _("Hangman · New game"), [*offers.pages, self.help_action()])
        if area.is_wide:
            body = body.centred(1200, body.height).cut_top(min(body.height, 640))[0]
            starts, body = body.cut_bottom(60, theme.MARGIN)
            words, aids = body.columns(2, theme.MARGIN)
            start, others = starts.cut_right(starts.width * 0.3, theme.GAP)
        else:
            start, body = body.centred(720, body.height).cut_bottom(60, theme.GAP)
            others, body = body.cut_bottom(theme.BUTTON_HEIGHT, theme.PADDING)
            aids, words = body.cut_bottom(max(AIDS_HEIGHT, body.height * 0.5), theme.PADDING)
        row, words = words.cut_top(theme.BUTTON_HEIGHT, 8)
        caption, name = row.cut_left(180, theme.GAP)
        self.add(Label(caption, _("Who guesses?"), theme.HEADING))
        self.add(person_button(name, "name", player, self._ask_name))
        self._add_lists(words)
        has_short = preferences.chosen in CHILDRENS_LISTS
        for element in aids_panel(aids, preferences.aids, has_short, self._set_aids):
            self.add(element)
        secret = partial(ask_secret_word, self.app, preferences.name)
        self.add_buttons(
            others, [Action("secret", _("Type a secret word"), secret), *offers.starts]
        )
        self.add(
            SignedButton(start, Action("start", _("Start game"), self._start, "primary", "play"))
        )

    def _add_lists(self, rect: Rect) -> None:
        app, chosen = self.app, self.preferences.chosen
        heading, rect = rect.cut_top(32, 4)
        self.add(Label(heading, _("Word list"), theme.HEADING))
        tools, rect = rect.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        lists = Rows(
            rect,
            "lists",
            len(self._lists),
            _ROW,
            self._draw_list,
            self._choose,
            lambda _row: self._start(),
        )
        self.add(lists).select(self._lists.index(chosen))
        add, tools = tools.cut_left(tools.width * 0.4, 8)
        self.add(Button(add, Action("add", _("Add a list…"), partial(offer_to_add, app))))
        own = [Action("edit", _("Edit"), self._edit), Action("forget", _("Remove"), self._forget)]
        for cell, action in zip(tools.columns(2, 8), own, strict=True):
            self.add(Button(cell, action, dimmed=chosen in LISTS))

    def _changed(self) -> None:
        self.preferences.save(self.app)
        self.rebuild()

    def _choose(self, index: int) -> None:
        self.preferences.choose(self._lists[index])
        self._changed()

    def _set_aids(self, aids: Aids) -> None:
        before = self.preferences.chosen
        self.preferences.set_aids(aids)
        if (chosen := self.preferences.chosen) != before:
            self.app.toasts.show(_("The list is now “{name}”.", name=list_name(chosen)))
        self._changed()

    def _edit(self) -> None:
        if self.preferences.chosen in LISTS:
            raise Refused(_("Only your own lists can be edited."))
        preview_list(self.app, self.preferences.chosen)

    def _forget(self) -> None:
        if self.preferences.chosen in LISTS:
            raise Refused(_("Only your own lists can be removed. Their files stay as they are."))
        chosen = self.preferences.chosen
        self.preferences.remove(chosen, is_typed_list(self.app.folder, Path(chosen)))
        self._changed()

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.preferences.hand_to(name or NAMELESS)
            self._changed()

        app = self.app
        app.stack.open(PersonPicker(app, _("Who guesses?"), self.preferences.name, rename))

    def _start(self) -> None:
        start_match(self.app, self.preferences.options, self._seed)

    def _draw_list(self, index: int, rect: Rect) -> None:
        key = self._lists[index]
        radio, rest = rect.inset(theme.GAP, 0).cut_left(28, theme.GAP)
        chosen = key == self.preferences.chosen
        shapes.ring(radio.centre, 10, 2, theme.ACCENT if chosen else theme.MUTED)
        if chosen:
            shapes.disc(radio.centre, 5.5, theme.ACCENT)
        detail, name = rest.cut_right(130, theme.GAP)
        text.write(list_name(key), name, theme.LABEL)
        if key in LISTS:
            part = self.preferences.aids.options(key)
            words = shipped_words(key, part.get("topic"), part.get("short", False))
            size = ngettext("{count} word", "{count} words", len(words))
            text.write(size, detail, theme.DETAIL, "right")
        else:
            found = os.path.isfile(key)  # noqa: PTH113 - Path raises for a folder that is locked
            text.write(
                _("your list") if found else _("file is missing"),
                detail,
                theme.DETAIL,
                "right",
            )
