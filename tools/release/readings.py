"""What a data folder shows through the public interface, and nothing else."""

import json
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

from core.registry.games import GAMES
from spielkiste import Match, open_box
from spielkiste.cli.main import main

_STEPS = 8


def run_command(folder: Path, *arguments: str) -> str:
    """Return a command's output, or raise RuntimeError if it fails."""
    with redirect_stdout(StringIO()) as output:
        code = main(["--data-dir", str(folder), "--lang", "en", *arguments])
    if code:
        raise RuntimeError(f"{arguments} exited with {code}: {output.getvalue()}")
    return output.getvalue()


def read_all(folder: Path) -> dict[str, Any]:
    """Return the list of matches, the high scores, and each match by its id."""
    listed = json.loads(run_command(folder, "list", "--json"))
    scores = {game: json.loads(run_command(folder, "scores", game, "--json")) for game in GAMES}
    with open_box(folder) as box:
        matches = {row["id"]: _read_match(box.load(row["id"])) for row in listed}
    return {"list": listed, "scores": scores, "matches": matches}


def _read_match(match: Match) -> dict[str, Any]:
    positions = sorted({match.length * step // _STEPS for step in range(_STEPS + 1)})
    return {
        "options": match.options,
        "choices": match.choices(),
        "views": {str(position): match.view(position) for position in positions},
    }
