"""The scenes of Hangman's practice and of its duels."""

from core.engine.events import NAMELESS
from core.hangman.duel import Standing
from tests.support.hangman import play_word
from tests.support.scenes.registry import PASSING, scene
from ui_kivy.hangman.duel.hand_over import HandOver
from ui_kivy.hangman.duel.scoreboard import sides_of
from ui_kivy.hangman.duel.screen import DuelScreen
from ui_kivy.hangman.duel.setup import DuelSetup
from ui_kivy.hangman.knowledge.screen import KnowledgeScreen

NAMES = ("Mia", "Großvater Karl-Heinz")


def _practise(ui):
    store, path = ui.app.store, ui.app.folder / "Unit 3.txt"
    path.write_text("pencil\nruler\nexercise book\nblackboard\nschoolbag\nglue stick\nscissors")
    matches = [play_word(store, True, list="de", name="Mia")]
    matches += [
        play_word(store, answer == "+", words=path, name="Mia", practice=True)
        for answer in "-++-++"
    ]
    PASSING.extend(match.id for match in matches)


@scene
def hangman_words(ui):
    _practise(ui)
    ui.app.stack.open(KnowledgeScreen(ui.app, "Mia"))


@scene
def hangman_statistics(ui):
    _practise(ui)
    ui.app.navigator.show_league("hangman")
    lines = ui.front.sheet.lines
    ui.front.selected = next(line for line in lines if line.person.name == "Mia")
    ui.front.rebuild()


@scene
def hangman_no_words(ui):
    ui.app.stack.open(KnowledgeScreen(ui.app, "Niemand"))


@scene
def duel_setup(ui):
    match = play_word(ui.app.store, True, word="Ei", **Standing(NAMES, 3).options())
    ui.app.stack.open(DuelSetup(ui.app, "Mia"))
    PASSING.append(match.id)


@scene
def duel_turn(ui):
    ui.app.stack.open(DuelScreen(ui.app, Standing(NAMES, 10, (True, False, False, True, True))))


@scene
def duel_hand_over(ui):
    ui.app.stack.open(HandOver(ui.app, sides_of(ui.app, Standing(NAMES, 3))[1]))


@scene
def duel_word_found(ui):
    match = ui.app.store.new("hangman", {"word": "Igel", **Standing(NAMES, 3, (True,)).options()})
    ui.app.navigator.play(match)
    ui.type("igel")
    ui.wait(1.5)
    PASSING.append(match.id)


@scene
def duel_result(ui):
    ui.app.stack.open(DuelScreen(ui.app, Standing(NAMES, 3, (True, False, *[True] * 4))))


@scene
def duel_word_missed(ui):
    standing = Standing(("Mia", NAMELESS), 3, (True,))
    aids = {"clue": "Von Passau bis nach Wien", "capitals": True, "balloons": True}
    match = play_word(
        ui.app.store, False, word="Donaudampfschifffahrt", **aids, **standing.options()
    )
    ui.app.navigator.play(match)
    PASSING.append(match.id)


@scene
def hangman_practice(ui):
    options = {"list": "de", "name": "Mia", "practice": True, "clues": True}
    match = ui.app.store.new("hangman", options, seed=1)
    ui.app.navigator.play(match)
    PASSING.append(match.id)
