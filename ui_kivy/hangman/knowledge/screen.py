"""The page that shows which words a person knows and which not."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from core.engine.events import NAMELESS
from core.engine.recall import Recall
from core.support.language import _, ngettext
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.knowledge.lists import ROW_HEIGHT, PlayedList, draw_list, played_lists
from ui_kivy.hangman.knowledge.practising import practise_all, practise_missed
from ui_kivy.hangman.setup.preferences import GAME
from ui_kivy.people.buttons import person_button
from ui_kivy.people.known import known_people
from ui_kivy.people.picker import PersonPicker
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.element import Label
from ui_kivy.toolkit.widgets.rows import Rows

_WORD_WIDTH, _WORD_HEIGHT = 270, 48
_MARK = 17


class KnowledgeScreen(Screen):
    """Shows a person's lists, and the words of one. Only finished matches have a part in it.

    Args:
        app: The window.
        name: Any of the person's names.
        key: The list to begin with; by default the last played.

    Attributes:
        shown: The list whose words are shown, if the person has any.
    """

    game = GAME

    def __init__(self, app: AppContext, name: str, key: str = "") -> None:
        super().__init__(app, focus="lists")
        self.shown: PlayedList | None = None
        self._name = name
        self._key = key

    def build(self, area: Rect) -> None:
        """Add the person, their lists, and the chosen list's words."""
        body = self.add_header(area, _("Hangman · My words"), [self.help_action()])
        body = body.centred(1500, body.height)
        person = known_people(self.app).person(self._name)
        self._name, lists = person.name, played_lists(self.app, person.name)
        if area.is_wide:
            side, words = body.cut_left(max(270, body.width * 0.27), theme.PADDING)
        else:
            height = theme.BUTTON_HEIGHT + 28 + ROW_HEIGHT * min(len(lists), 2.5)
            side, words = body.cut_top(height, theme.PADDING)
        who, side = side.cut_top(theme.BUTTON_HEIGHT, theme.GAP)
        self.add(person_button(who, "name", person, self._ask_name))
        if not lists:
            self.shown = None
            self.add_empty_note(body.cut_top(who.height, theme.GAP)[1], no_words_yet())
            return
        index = next((at for at, one in enumerate(lists) if one.key == self._key), 0)
        rows = Rows(
            side,
            "lists",
            len(lists),
            ROW_HEIGHT,
            lambda at, rect: draw_list(lists[at], rect),
            lambda at: self._choose_list(lists[at].key),
        )
        self.add(rows).select(index)
        self.shown = lists[index]
        self._add_words(words, self.shown)

    def _add_words(self, rect: Rect, played: PlayedList) -> None:
        buttons, rect = rect.cut_bottom(theme.BUTTON_HEIGHT, 6)
        note, rect = rect.cut_bottom(40, 6)
        lines = list(_lines(played, max(1, int(rect.width // _WORD_WIDTH))))
        self.add(Rows(rect, "words", len(lines), _WORD_HEIGHT, lambda at, row: lines[at](row)))
        legend = _(
            "Known: last found with no hint and at most two misses. Marks: the last five tries."
        )
        self.add(Label(note, legend, theme.SMALL, "centre"))
        count = len(played.missed)
        label = ngettext("Practise {count} missed word", "Practise {count} missed words", count)
        everything = partial(practise_all, self.app, self._name, played)
        actions = [Action("all", _("Practise all"), everything, "plain" if count else "primary")]
        if count:
            missed = partial(practise_missed, self.app, self._name, played)
            actions.append(Action("missed", label, missed, "primary"))
        self.add_buttons(buttons, actions)

    def _choose_list(self, key: str) -> None:
        self._key, self.focus = key, "lists"
        self.rebuild()

    def _ask_name(self) -> None:
        def show(name: str) -> None:
            self._name = name or NAMELESS
            self.rebuild()

        self.app.stack.open(PersonPicker(self.app, _("Whose words?"), self._name, show))


def no_words_yet() -> str:
    """Return what stands in place of the words of somebody who has had none."""
    return _("Play some words from a list, and this page will show which ones you know.")


def _lines(played: PlayedList, columns: int) -> Iterator[Callable[[Rect], None]]:
    """Yield what draws each line: the missed words under their heading, the known, the unasked."""
    for heading, colour, words in (
        (_("To practise"), theme.BAD, played.missed),
        (_("Known"), theme.GOOD, played.known),
    ):
        if words:
            yield partial(_draw_heading, f"{heading} · {len(words)}", colour)
        words.sort(key=lambda word: word.card.casefold())
        for first in range(0, len(words), columns):
            yield partial(_draw_words, words[first : first + columns], columns)
    if played.unasked:
        heading = _("Not asked yet")
        yield partial(_draw_heading, f"{heading} · {played.unasked}", theme.MUTED)
    unasked = sorted(played.unasked_words, key=str.casefold)
    for first in range(0, len(unasked), columns):
        yield partial(_draw_unasked, unasked[first : first + columns], columns)


def _draw_unasked(words: Sequence[str], columns: int, rect: Rect) -> None:
    for word, cell in zip(words, rect.inset(6, 3).columns(columns, 6), strict=False):
        shapes.frame(cell, theme.RADIUS, 1.5, theme.RAISED)
        text.write(word, cell.inset(theme.GAP, 0), theme.BODY.coloured(theme.MUTED))


def _draw_heading(heading: str, colour: theme.Rgba, rect: Rect) -> None:
    text.write(heading, rect.inset(theme.GAP, 0), theme.HEADING.coloured(colour))


def _draw_words(words: Sequence[Recall], columns: int, rect: Rect) -> None:
    for word, cell in zip(words, rect.inset(6, 3).columns(columns, 6), strict=False):
        shapes.rounded_rect(cell, theme.RADIUS, theme.RAISED)
        marks, room = cell.inset(theme.GAP, 0).cut_right(_MARK * len(word.answers), 6)
        text.write(word.card, room, theme.BODY)
        for knew, mark in zip(word.answers, marks.columns(len(word.answers)), strict=True):
            icon("check" if knew else "close", mark.centre, 6.5, theme.GOOD if knew else theme.BAD)
