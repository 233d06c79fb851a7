"""The scenes about people."""

from core.people.avatars import COLOURS, PICTURES, Avatar
from tests.support.scenes.registry import scene
from tests.support.scenes.stored import stored_table
from ui_kivy.people.picker import PersonPicker

_FAMILY = ["Charlote", "Lotte", "Leni", "Maximiliane"]


def _with_family(ui, names=_FAMILY):
    ui.app.settings.names = list(names)
    people = ui.app.store.people
    if people.current().resolve("Lotte") == "Lotte":
        people.rename("Lotte", "Charlotte", names)
        people.choose_avatar("Leni", Avatar("pink", "cat"), names)
        people.choose_avatar("Opa", Avatar("sky", "boat"))


@scene
def person_picker(ui):
    _with_family(ui)
    ui.app.stack.open(PersonPicker(ui.app, "Hangman", "Leni", lambda _name: None, taken=["Papa"]))


@scene
def person_picker_crowded(ui):
    _with_family(ui, [*_FAMILY, *(picture.title() for picture in PICTURES)])
    for picture, colour in zip(PICTURES, COLOURS * 2, strict=False):
        avatar = Avatar(colour, picture)
        ui.app.store.people.choose_avatar(picture.title(), avatar, ui.app.settings.names)
    ui.app.stack.open(PersonPicker(ui.app, "Hangman", "Oma", lambda _name: None))


@scene
def people_list(ui):
    _with_family(ui)
    ui.app.navigator.show_people("Charlotte")


@scene
def people_merge(ui):
    people_list(ui)
    ui.tap("merge", "person Charlote")


@scene
def people_rename(ui):
    _with_family(ui)
    ui.app.navigator.show_people("Leni")
    ui.tap("rename")
    ui.type("Helene")
    ui.tap("done")


@scene
def people_correction(ui):
    ui.app.navigator.replay(stored_table(ui, 1))
    ui.tap("correct")
