"""``spielkiste play hangman`` and ``spielkiste words``."""

from collections.abc import Sequence
from typing import Annotated, Literal

import typer

from core.support.language import _, current_language
from eventstore.userdata.files import FileStartContext
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import complain, progress_bar
from spielkiste.cli.parameters import Name, Seed


def play(
    context: typer.Context,
    console: Annotated[bool, typer.Option("--console", help="Play in the terminal.")] = False,
    list_name: Annotated[
        Literal["classic", "de", "en"] | None,
        typer.Option("--list", help="Default: classic in German, en in English."),
    ] = None,
    path: Annotated[
        str | None, typer.Option("--words", metavar="FILE", help="Your own list, as text or CSV.")
    ] = None,
    word: Annotated[
        str | None, typer.Option("--word", metavar="WORD", help="A word for someone else.")
    ] = None,
    clue: Annotated[
        str | None, typer.Option("--clue", metavar="TEXT", help="A clue for that word.")
    ] = None,
    topic: Annotated[
        str | None,
        typer.Option(
            "--topic",
            metavar="TOPIC",
            help="Of de and en: animals, food, nature, home, travel, play or people.",
        ),
    ] = None,
    short: Annotated[
        bool | None, typer.Option("--short", help="Of de and en: words of up to six letters.")
    ] = None,
    misses: Annotated[
        int | None,
        typer.Option("--misses", metavar="N", min=6, max=10, help="How many are allowed."),
    ] = None,
    clues: Annotated[
        bool | None, typer.Option("--clues/--no-clues", help="Show each word's clue.")
    ] = None,
    hints: Annotated[
        bool | None, typer.Option("--hints/--no-hints", help="Allow hints, which reveal a letter.")
    ] = None,
    capitals: Annotated[
        bool | None, typer.Option("--capitals", help="Draw the word in capitals.")
    ] = None,
    balloons: Annotated[
        bool | None, typer.Option("--balloons", help="Balloons instead of the gallows.")
    ] = None,
    practice: Annotated[
        bool | None,
        typer.Option("--practice/--no-practice", help="Missed words come again sooner."),
    ] = None,
    name: Name = None,
    seed: Seed = None,
) -> None:
    """Play Hangman."""
    from core.hangman.options import default_list

    invocation: Invocation = context.obj
    sources = {"list": list_name, "words": path, "word": word and _decoded(word)}
    options: dict[str, object] = {key: value for key, value in sources.items() if value is not None}
    if len(options) > 1:
        raise typer.BadParameter(_("Give only one of a list, a file of words, and a word."))
    if not options and (topic is not None or short):
        options["list"] = current_language()
    if console and not options:
        options["list"] = default_list()
    others = {
        "name": name,
        "clue": clue and _decoded(clue),
        "topic": topic,
        "short": short,
        "misses": misses,
        "clues": clues,
        "hints": hints,
        "capitals": capitals,
        "balloons": balloons,
        "practice": practice,
    }
    options |= {key: value for key, value in others.items() if value is not None}
    if path is not None:
        _read_and_report(path)
    if not console:
        invocation.play("hangman", options, seed)
        return
    from spielkiste.cli.games.hangman_console import play_in_console

    with invocation.open_store() as store:
        play_in_console(store.new("hangman", options, seed), invocation.folder)


def words(path: Annotated[str, typer.Argument(metavar="FILE", help="Text or CSV.")]) -> None:
    """Print the words that Hangman reads from a list."""
    for word in _read_and_report(path):
        print(word)


def _decoded(argument: str) -> str:
    # In the C locale Python leaves an argument's umlauts as undecoded bytes.
    return argument.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _read_and_report(path: str) -> Sequence[str]:
    from core.hangman.word_list import read_word_list

    with progress_bar(_("Reading the word list")) as progress:
        found = read_word_list(path, FileStartContext(), progress)
    for line in found.report():
        complain(line)
    return found.words
