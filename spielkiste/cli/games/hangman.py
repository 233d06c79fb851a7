"""``spielkiste play hangman`` and ``spielkiste words``."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from core.support.language import _, current_language
from eventstore.userdata.files import FileStartContext
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import complain, print_json, progress_bar, remark
from spielkiste.cli.parameters import AsJson, Name, Seed

if TYPE_CHECKING:
    from core.hangman.reader.word_list import WordList

_Column = Annotated[
    str | None,
    typer.Option("--column", metavar="C", help="That of the words: a heading, or a number from 1."),
]
_ClueColumn = Annotated[
    str | None, typer.Option("--clue-column", metavar="C", help="That of the clues, likewise.")
]
_Heading = Annotated[
    int | None,
    typer.Option("--heading", metavar="LINE", min=0, help="The heading's line; 0 if it has none."),
]
_Encoding = Annotated[
    str | None, typer.Option("--encoding", metavar="E", help="Such as utf-8 or cp1250.")
]


def play(
    context: typer.Context,
    console: Annotated[bool, typer.Option("--console", help="Play in the terminal.")] = False,
    list_name: Annotated[
        Literal["classic", "de", "en"] | None,
        typer.Option("--list", help="Default: classic in German, en in English."),
    ] = None,
    path: Annotated[
        str | None, typer.Option("--words", metavar="FILE", help="Your own: text, CSV or .xlsx.")
    ] = None,
    column: _Column = None,
    clue_column: _ClueColumn = None,
    heading: _Heading = None,
    encoding: _Encoding = None,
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
        **_reading(column, clue_column, heading, encoding),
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
        _read_and_report(path, options)
    if not console:
        invocation.play("hangman", options, seed)
        return
    from spielkiste.cli.games.hangman_console import play_in_console

    with invocation.open_store() as store:
        play_in_console(store.new("hangman", options, seed), invocation.folder)


def words(
    path: Annotated[str, typer.Argument(metavar="FILE", help="Text, CSV or .xlsx.")],
    column: _Column = None,
    clue_column: _ClueColumn = None,
    heading: _Heading = None,
    encoding: _Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Print the words that Hangman reads from a list."""
    found = _read_and_report(path, _reading(column, clue_column, heading, encoding))
    if as_json:
        pairs = zip(found.words, found.clues, strict=True)
        print_json([{"word": word, "clue": clue or None} for word, clue in pairs])
    else:
        for word in found.words:
            print(word)


def _reading(
    column: str | None, clue_column: str | None, heading: int | None, encoding: str | None
) -> dict[str, object]:
    return {
        "column": column and _decoded(column),
        "clue_column": clue_column and _decoded(clue_column),
        "heading": heading,
        "encoding": encoding,
    }


def _decoded(argument: str) -> str:
    # In the C locale Python leaves an argument's umlauts as undecoded bytes.
    return argument.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _read_and_report(path: str, options: Mapping[str, object]) -> "WordList":
    from core.hangman.reader.reading import Reading
    from core.hangman.reader.word_list import read_word_list

    with progress_bar(_("Reading the word list")) as progress:
        found = read_word_list(path, FileStartContext(), progress, Reading.of(options))
    # Some files read well in two ways, and only their owner knows which is right.
    remark(found.summary())
    for line in found.report():
        complain(line)
    return found
