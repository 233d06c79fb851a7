"""What a data folder shows through the public interface, and nothing else."""

import json
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

from core.registry.games import GAMES
from eventstore.userdata.invitations import Invitations
from eventstore.userdata.typed_lists import typed_lists
from spielkiste import Match, open_box
from spielkiste.cli.main import main
from tools.release.service import read_service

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
    listed = _json(folder, "list")
    scores = {game: _json(folder, "scores", game) for game in GAMES}
    with open_box(folder) as box:
        matches = {row["id"]: _read_match(box.load(row["id"])) for row in listed}
    return {"list": listed, "scores": scores, "matches": matches}


def read_household(folder: Path) -> dict[str, Any]:
    """Return the people, their league, the typed word lists, and what the guests' links open."""
    shared = sorted({guest.match_id for guest in Invitations(folder).guests().values()})
    links = {match_id: _json(folder, "invite", match_id) for match_id in shared}
    return {
        "people": _json(folder, "people", "list"),
        "league": _json(folder, "league"),
        "lists": {path.stem: _json(folder, "words", str(path)) for path in typed_lists(folder)},
        "links": links,
        "service": read_service(folder, links.values()),
    }


def _json(folder: Path, *arguments: str) -> Any:  # noqa: ANN401
    return json.loads(run_command(folder, *arguments, "--json"))


def _read_match(match: Match) -> dict[str, Any]:
    positions = sorted({match.length * step // _STEPS for step in range(_STEPS + 1)})
    return {
        "options": match.options,
        "choices": match.choices(),
        "views": {str(position): match.view(position) for position in positions},
    }
