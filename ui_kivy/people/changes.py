"""Renaming, merging and splitting. Each says what will happen before it does."""

from collections.abc import Callable
from functools import partial

from core.people import decide
from core.people.roster import Person
from core.support.language import _
from core.support.text import NAME_LIMIT
from ui_kivy.context.app_context import AppContext
from ui_kivy.people.buttons import PersonTile
from ui_kivy.people.known import known_people
from ui_kivy.people.tiles import TileDialog
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog, Message
from ui_kivy.toolkit.widgets.element import Label
from ui_kivy.toolkit.widgets.text_entry import TextEntry

Then = Callable[[str], object]
"""Is told the name of the person whom a change has led to."""


def ask_to_rename(app: AppContext, person: Person, then: Then) -> None:
    """Ask for a person's new name. One that is somebody else's leads to a merge."""

    def confirm(typed: str) -> None:
        if typed == person.name:
            return
        roster, name = known_people(app), decide.person_name(typed)
        meant = roster.recognise(name)
        if meant != person.name and roster.knows(meant):
            app.stack.open(MergeDialog(app, person, roster.person(meant), then))
            return
        outcome = _(
            "{old} will be called {new} in the high scores, the statistics, the league and the "
            "list of matches. The matches themselves stay as they were played.",
            old=person.name,
            new=name,
        )
        rename = partial(_rename, app, person.name, name, then)
        action = Action("confirm", _("Rename"), rename, "primary")
        app.stack.open(Message(app, _("Rename {name}?", name=person.name), outcome, action))

    title = _("A new name for {name}", name=person.name)
    app.stack.open(TextEntry(app, title, person.name, NAME_LIMIT, confirm))


def ask_to_split(app: AppContext, alias: str, then: Then) -> None:
    """Offer to make an alias a person again."""

    def split() -> None:
        app.store.people.split(alias)
        then(alias)

    roster = known_people(app)
    person = roster.people.resolve(alias)
    outcome = _(
        "{alias} will be a person of their own again. The matches played under that name will no "
        "longer count for {person}.",
        alias=alias,
        person=person,
    )
    if along := roster.people.after(decide.split(roster, alias)).aliases(alias):
        outcome += "\n" + _("These names go along: {names}.", names=", ".join(along))
    action = Action("confirm", _("Split off"), split, "primary")
    app.stack.open(Message(app, _("Split off {name}?", name=alias), outcome, action))


class DoubleChooser(TileDialog):
    """Asks who else a person is. Those with nearly the same name come first."""

    def __init__(self, app: AppContext, person: Person, then: Then) -> None:
        super().__init__(app)
        self.app = app
        self._person = person
        self._then = then

    def build(self, area: Rect) -> None:
        """Add everyone else."""
        roster, name = known_people(self.app), self._person.name
        others = [one for one in roster.everyone if one.name != name]
        offered = list(dict.fromkeys([*roster.alike(name), *others]))

        def choose(other: str) -> None:
            merge = MergeDialog(self.app, self._person, roster.person(other), self._then)
            self.app.stack.replace(self, merge)

        row = self.add_tiles(area, _("Who is also {name}?", name=name), offered, choose)
        self.add_buttons(row, [Action("dismiss", _("Cancel"), self.go_back)])


class MergeDialog(Dialog):
    """Makes two people one, under the name that is chosen: at first, the one with more matches."""

    def __init__(self, app: AppContext, one: Person, other: Person, then: Then) -> None:
        super().__init__(app, focus="confirm")
        self.app = app
        self._both = (one, other)
        self._kept = max((other, one), key=lambda person: person.matches)
        self._then = then

    def build(self, area: Rect) -> None:
        """Add the two people, what will happen, and the buttons."""
        body = self.add_card(area, _("Merge: which name stays?"), 520, 330)
        tiles, body = body.cut_top(140, theme.GAP)
        for cell, person in zip(tiles.columns(2, theme.GAP), self._both, strict=True):
            action = Action(f"person {person.name}", person.name, partial(self._keep, person))
            self.add(PersonTile(cell, action, person, chosen=person == self._kept, dimmed=False))
        kept = self._kept.name
        (given_up,) = (person.name for person in self._both if person.name != kept)
        outcome = _(
            "All matches of {old} will count for {new}: in the high scores, the statistics and "
            "the league. You can split them again at any time.",
            old=given_up,
            new=kept,
        )
        row, words = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        self.add(Label(words, outcome))
        merge = partial(_rename, self.app, given_up, kept, self._then)
        confirm = self.closing(Action("confirm", _("Merge"), merge, "primary"))
        self.add_buttons(row, [Action("dismiss", _("Cancel"), self.go_back), confirm])

    def _keep(self, person: Person) -> None:
        self._kept = person
        self.focus = "confirm"
        self.rebuild()


def _rename(app: AppContext, old: str, new: str, then: Then) -> None:
    app.store.people.rename(old, new, app.settings.names)
    then(new)
