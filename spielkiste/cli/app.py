"""The options before the command, and the list of commands."""

from collections.abc import Sequence
from typing import Annotated, Literal

import typer
from typer.core import TyperGroup
from typer.main import get_group

from core.support.language import use_language
from core.support.quoting import shortened
from eventstore.userdata.files import chosen_data_folder
from spielkiste.cli.commands import desktop, files, maintenance, people, sharing
from spielkiste.cli.commands.delete import delete
from spielkiste.cli.commands.league import league
from spielkiste.cli.commands.list_matches import list_matches
from spielkiste.cli.commands.picture import picture
from spielkiste.cli.commands.replay import replay
from spielkiste.cli.commands.resume import resume
from spielkiste.cli.commands.scores import scores
from spielkiste.cli.commands.show import show
from spielkiste.cli.games import centipede, hangman, madn
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.language import preferred_language
from spielkiste.cli.streams import complain

# Enough for the parser's own words around a line of what was typed.
_LONGEST_USAGE_ERROR = 240


def run_command(arguments: Sequence[str] | None, invocation: Invocation) -> int:
    """Parse the arguments, run their command, and return its exit code."""
    try:
        code = build_command().main(
            arguments,
            "spielkiste",
            obj=invocation,
            standalone_mode=False,
            windows_expand_args=False,
        )
    except typer.TyperException as mistake:
        _explain_usage(mistake)
        return mistake.exit_code
    except SystemExit as ending:
        return ending.code if isinstance(ending.code, int) else int(ending.code is not None)
    return code or 0


def build_command() -> TyperGroup:
    """Return the whole command line. A further command or game is one more line here."""
    play = typer.Typer(help="Start a new match.")
    play.command("madn")(madn.play)
    play.command("centipede")(centipede.play)
    play.command("hangman")(hangman.play)

    simulate = typer.Typer(help="Let bots play each other, without saving anything.")
    simulate.command("madn")(madn.simulate)

    persons = typer.Typer(help="List, rename, merge and split the people who play.")
    persons.command("list")(people.list_people)
    persons.command("rename")(people.rename)
    persons.command("split")(people.split)

    # Plain help: rich's boxes would read brackets in a mistyped argument as markup.
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(_begin)
    app.add_typer(play, name="play")
    app.command("resume")(resume)
    app.command("replay")(replay)
    app.command("list")(list_matches)
    app.command("show")(show)
    app.command("analyse")(madn.analyse)
    app.command("scores")(scores)
    app.command("league")(league)
    app.add_typer(persons, name="people")
    app.command("invite")(sharing.invite)
    app.command("serve")(sharing.serve)
    app.command("delete")(delete)
    app.command("export")(files.export)
    app.command("import")(files.import_files)
    app.command("picture")(picture)
    app.command("backup")(maintenance.backup)
    app.command("verify")(maintenance.verify)
    app.command("rescue")(maintenance.rescue)
    app.command("open")(desktop.open_file)
    app.command("desktop")(desktop.desktop)
    app.command("words")(hangman.words)
    app.add_typer(simulate, name="simulate")
    return get_group(app)


def _explain_usage(mistake: typer.TyperException) -> None:
    """Say what typer would, except that typer quotes an argument whole, however long it is."""
    if context := getattr(mistake, "ctx", None):
        hint = f"Try '{context.command_path} --help' for help."
        for line in (*context.get_usage().splitlines(), hint, ""):
            complain(line)
    complain(f"Error: {shortened(mistake.format_message(), _LONGEST_USAGE_ERROR)}")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("spielkiste", version("spielkiste"))
        raise typer.Exit


def _begin(
    context: typer.Context,
    data_dir: Annotated[
        str | None,
        typer.Option(
            metavar="DIR",
            help="Where matches and settings are kept. "
            "Default: SPIELKISTE_DATA_DIR, else your user data folder.",
        ),
    ] = None,
    lang: Annotated[
        Literal["de", "en"] | None,
        typer.Option(help="The language. Default: the saved setting, else the system's."),
    ] = None,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A game box that never forgets a move. Without a command, it opens its window."""
    invocation: Invocation = context.obj
    invocation.folder = chosen_data_folder(data_dir)
    use_language(lang or preferred_language(invocation.folder))
    if context.invoked_subcommand is None:
        invocation.open_window()
