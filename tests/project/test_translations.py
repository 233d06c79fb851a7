"""The German catalogue keeps up with the source. tools/update_translations.py renews it."""

import ast
import gettext
from io import BytesIO
from string import Formatter

import pytest

from tools import update_translations


@pytest.fixture(scope="module")
def catalogue():
    return update_translations.updated_catalogue()


def fields(text):
    return {(name, form) for _, name, _, form in Formatter().parse(text) if name is not None}


def messages(compiled):
    # The entry without an id is the header, whose dates do not matter.
    entries = gettext.GNUTranslations(BytesIO(compiled))._catalog
    return {source: german for source, german in entries.items() if source}


def test_every_message_is_translated(catalogue):
    assert update_translations.untranslated(catalogue) == []


def test_the_compiled_catalogue_is_fresh(catalogue):
    shipped = update_translations.COMPILED.read_bytes()
    assert messages(shipped) == messages(update_translations.compiled(catalogue))


def test_translations_keep_their_fields(catalogue):
    pairs = []
    for message in catalogue:
        if message.pluralizable:
            pairs += zip(message.id, message.string or (), strict=False)
        elif message.id:
            pairs.append((message.id, message.string))
    assert pairs
    assert [
        english for english, german in pairs if german and fields(german) != fields(english)
    ] == []


def test_no_message_hides_from_the_catalogue_in_an_f_string():
    hidden = [
        call.args[0].value
        for package in update_translations.PACKAGES
        for path in (update_translations.ROOT / package).rglob("*.py")
        if "_('" in (source := path.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.JoinedStr)
        for call in ast.walk(node)
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", None) == "_"
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []
