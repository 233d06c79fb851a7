"""The public interface as lines of text. Adding to it only adds lines; a break loses one."""

import inspect
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import spielkiste
from spielkiste.cli.app import build_command
from tools.release.readings import run_command


def promises() -> set[str]:
    """Return every name, argument, command, flag and JSON key that programs may rely on."""
    return {*_python(), *_command("spielkiste", build_command()), *_reports()}


def _python() -> Iterator[str]:
    for name in spielkiste.__all__:
        offered = getattr(spielkiste, name)
        if not inspect.isclass(offered):
            yield from _function(name, offered)
        elif issubclass(offered, Exception):
            yield from (f"{name} is {base.__name__}" for base in offered.__mro__[1:-2])
        else:
            for member_name, member in vars(offered).items():
                if isinstance(member, property):
                    yield f"{name}.{member_name}"
                elif not member_name.startswith("_"):
                    yield from _function(f"{name}.{member_name}", member)


def _function(name: str, function: Callable[..., object]) -> Iterator[str]:
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    positional = [p for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD]
    yield f"{name} requires ({', '.join(p.name for p in positional if p.default is p.empty)})"
    for place, parameter in enumerate(parameters, 1):
        where = f"at {place}" if parameter in positional else "by keyword"
        yield f"{name} takes {parameter.replace(annotation=parameter.empty)} {where}"


def _command(name: str, command: Any) -> Iterator[str]:  # noqa: ANN401 - typer hides its base class
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    options = [p for p in command.params if p not in arguments]
    required = ["ARGUMENT" if p in arguments else p.opts[0] for p in command.params if p.required]
    yield f"{name} requires ({', '.join(required)})"
    yield from (f"{name} takes argument {place}" for place in range(1, len(arguments) + 1))
    for option in options:
        for flag in option.opts:
            yield f"{name} {flag}{'' if option.is_flag else ' VALUE'}"
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", subcommand)


def _reports() -> Iterator[str]:
    """Yield the keys of the JSON whose values may change; ``readings`` pins the rest whole."""
    with TemporaryDirectory() as folder:
        with spielkiste.open_box(folder) as box:
            match = box.new("madn", seed=1, players=["yellow:random", "red:random"])
            while not match.over:
                match.do(match.suggest("random"))
        for command in (f"analyse {match.id}", "simulate madn --bots random,clever --games 1"):
            report = json.loads(run_command(Path(folder), *command.split(), "--json"))
            yield from _keys(f"{command.split()[0]} gives ", report)


def _keys(path: str, value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _keys(f"{path}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _keys(f"{path}[]", inner)
    else:
        yield path
