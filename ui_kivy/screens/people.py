"""The people: each one's name and avatar, and the names that have been merged into them."""

from functools import partial

from core.people.avatars import Avatar
from core.people.roster import Person
from core.support.errors import Refused
from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.people.avatar_choice import avatar_buttons
from ui_kivy.people.changes import DoubleChooser, MergeDialog, ask_to_rename, ask_to_split
from ui_kivy.people.known import known_people, match_count
from ui_kivy.screens.screen import Screen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, button_width
from ui_kivy.toolkit.widgets.element import Drawing, Label, Panel
from ui_kivy.toolkit.widgets.rows import Rows

_ROW = 68
_ALIAS_ROW = 54


class PeopleScreen(Screen):
    """Everyone in a list, beside all that can be changed about the selected one.

    Attributes:
        selected: That person's name.
    """

    def __init__(self, app: AppContext, selected: str = "") -> None:
        super().__init__(app, focus="people")
        self.selected = selected
        self._list: Rows | None = None

    def build(self, area: Rect) -> None:
        """Read the people afresh and lay the screen out."""
        self._roster = known_people(self.app)
        self.people = sorted(self._roster.everyone, key=lambda one: one.name.casefold())
        body = self.add_header(area, _("People"))
        if fault := self.app.store.people.fault():
            warning, body = body.cut_top(26 if area.is_wide else 50, 8)
            self.add(Label(warning, str(fault), theme.DETAIL.coloured(theme.ACCENT)))
        if not self.people:
            self.add_empty_note(body, _("Whoever plays under a name appears here."))
            return
        if area.is_wide:
            side, body = body.cut_left(body.width * 0.3, theme.PADDING)
        else:
            body, side = body.cut_bottom(min(body.height * 0.66, 680), theme.PADDING)
        names = [person.name for person in self.people]
        wanted = self._roster.people.resolve(self.selected)
        index = names.index(wanted) if wanted in names else 0
        self.selected = names[index]
        rows = Rows(side, "people", len(names), _ROW, self._draw_row, self._select)
        rows.offset = self._list.offset if self._list else 0
        self._list = self.add(rows)
        rows.select(index)
        self.add(Panel(body))
        self._add_person(body.inset(theme.PADDING), self.people[index])

    def _add_person(self, rect: Rect, person: Person) -> None:
        head, rect = rect.cut_top(rect.height * 0.17, 8)
        self.add(Drawing(head, partial(_draw_head, person)))
        choices, rect = rect.cut_top(theme.ICON_BUTTON + min(rect.height * 0.3, rect.width / 4), 8)
        if person.avatar is not None:
            for button in avatar_buttons(choices, person.name, person.avatar, self._choose_avatar):
                self.add(button)
        row, rect = rect.cut_bottom(theme.BUTTON_HEIGHT, 4)
        self._add_other_names(rect, person)
        actions = [
            Action("rename", _("Rename"), partial(ask_to_rename, self.app, person, self._show)),
            Action("merge", _("Merge with…"), partial(self._ask_double, person)),
        ]
        if not (person.matches or person.aliases):
            actions.append(Action("forget", _("Remove"), self._forget))
        self.add_buttons(row, actions)[1].dim(len(self.people) == 1)

    def _add_other_names(self, rect: Rect, person: Person) -> None:
        """Ask about one likely double at a time, above the names that have been merged."""
        doubles, aliases = self._roster.doubles(person.name), person.aliases
        if doubles:
            question, rect = rect.cut_top(theme.ICON_BUTTON)
            self._add_question(question, person, doubles[0])
        if aliases:

            def draw(index: int, row: Rect) -> None:
                _draw_alias(aliases[index], row)

            def split(index: int) -> None:
                ask_to_split(self.app, aliases[index], self._show)

            self.add(
                Rows(rect.inset(-8, 0), "names", len(aliases), _ALIAS_ROW, draw, on_open=split)
            )
        elif not doubles:
            note = _(
                "Has {name} also played under another name? Merge the two, and all matches count "
                "together.",
                name=self.selected,
            )
            self.add(Label(rect.inset(theme.MARGIN, 8), note, theme.DETAIL, "centre"))

    def _add_question(self, row: Rect, person: Person, double: Person) -> None:
        app = self.app

        def tell_apart() -> None:
            app.store.people.tell_apart(person.name, double.name, app.settings.names)
            self.focus = "people"
            self.rebuild()

        merge = partial(app.stack.open, MergeDialog(app, person, double, self._show))
        answers = [Action("same", _("Yes"), merge), Action("not the same", _("No"), tell_apart)]
        buttons, words = row.cut_right(180, 8)
        self.add(Drawing(words, partial(_draw_question, double)))
        self.add_buttons(buttons, answers)

    def _draw_row(self, index: int, rect: Rect) -> None:
        person = self.people[index]
        face, words = rect.inset(10).cut_left(48, theme.GAP)
        draw_avatar(face.centre, 24, person)
        name, detail = words.rows(2)
        text.write(person.name, name, theme.LABEL)
        text.write(match_count(person), detail, theme.SMALL)

    def _select(self, index: int) -> None:
        self.focus = "people"
        self._show(self.people[index].name)

    def _show(self, name: str) -> None:
        self.selected = name
        self.rebuild()

    def _choose_avatar(self, button: str, avatar: Avatar) -> None:
        self.app.store.people.choose_avatar(self.selected, avatar, self.app.settings.names)
        self.focus = button
        self.rebuild()

    def _ask_double(self, person: Person) -> None:
        if len(self.people) == 1:
            raise Refused(_("There is nobody else to merge with."))
        self.app.stack.open(DoubleChooser(self.app, person, self._show))

    def _forget(self) -> None:
        """Stop offering a name under which nothing has been played."""
        names = [name for name in self.app.settings.names if name != self.selected]
        self.app.settings_keeper.set("names", names)
        self.rebuild()


def _draw_head(person: Person, rect: Rect) -> None:
    face, words = rect.cut_left(rect.height, 20)
    draw_avatar(face.centre, rect.height / 2, person)
    name, detail = words.centred(words.width, 70).cut_top(44)
    text.write(person.name, name, theme.HEADLINE)
    text.write(match_count(person), detail, theme.DETAIL)


def _draw_question(double: Person, rect: Rect) -> None:
    face, words = rect.cut_left(34, 10)
    draw_avatar(face.centre, 17, double)
    text.one_or_two_lines(_("Is {name} the same person?", name=double.name), words, theme.BODY)


def _draw_alias(alias: str, rect: Rect) -> None:
    rect = rect.inset(0, 3)
    shapes.rounded_rect(rect, theme.RADIUS, theme.RAISED)
    label, words = rect.cut_right(button_width(_("Split off")))
    text.write(_("Also known as {name}", name=alias), words.cut_left(theme.GAP)[1], theme.BODY)
    text.write(_("Split off"), label, theme.LABEL.coloured(theme.ACCENT), "centre")
