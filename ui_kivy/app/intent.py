"""What the window is opened for. With no intent it shows the home screen."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from core.engine.match import StoredMatch


class SetUp(NamedTuple):
    """Show a game's set-up screen, with these options already chosen."""

    game: str
    options: Mapping[str, object]
    seed: int | None = None


class Start(NamedTuple):
    """Start a match with these options. Nothing is stored unless the window opens."""

    game: str
    options: Mapping[str, object]
    seed: int | None = None


class Resume(NamedTuple):
    """Go on with a stored match."""

    match_id: str


class Replay(NamedTuple):
    """Show a stored match in the replay viewer."""

    match_id: str


class ReplayFile(NamedTuple):
    """Show a match that was read from this file, without storing it."""

    match: "StoredMatch[Any]"
    path: Path


class OpenFile(NamedTuple):
    """Take a file as if it had been dropped on the window."""

    path: Path


Intent = SetUp | Start | Resume | Replay | ReplayFile | OpenFile
