"""The user's settings: a small JSON file beside the database.

They are checked by hand rather than by pydantic, because the first frame needs them, and
importing it would take as long as opening the window.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from core.support.errors import Refused
from core.support.language import Language
from core.support.text import clean_name
from eventstore.userdata.atomic_write import atomic_copy, atomic_write
from eventstore.userdata.folder import BROKEN_SETTINGS_FILE, SETTINGS_FILE, SETTINGS_LOCK_FILE
from eventstore.userdata.links import behind_links
from eventstore.userdata.settings_merge import merged

REMEMBERED_NAMES = 12

_WINDOW_SIDES = range(480, 16_384)


@dataclass
class Settings:
    """What the user has chosen. No setting has any influence on a stored match.

    Attributes:
        language: None follows the system.
        volume: From 0 to 100.
        pace: How fast animations and computer players are.
        reduced_motion: No flashes, shaking or flying confetti.
        play_forced_moves: A move without alternative plays itself.
        table_mode: The screen lies flat between the players.
        names: The names used before, the latest first.
        games: What each game remembers, such as the last table.
        window_size: The window's width and height when it was last not full screen.
        sharing_address: The address chosen for guests; None takes the likeliest.
        sharing_port: The port in the guests' links, once there have been any.
        unknown: Keys from a newer release, kept so that trying an older one loses nothing.
    """

    language: Language | None = None
    volume: int = 70
    pace: Literal["calm", "normal", "fast"] = "normal"
    reduced_motion: bool = False
    play_forced_moves: bool = True
    table_mode: bool = False
    names: list[str] = field(default_factory=list)
    games: dict[str, dict[str, Any]] = field(default_factory=dict)
    window_size: list[int] | None = None
    sharing_address: str | None = None
    sharing_port: int | None = None
    unknown: dict[str, Any] = field(default_factory=dict)

    def remember_name(self, name: str) -> None:
        """Put a name first among those that are offered."""
        self.names = list(dict.fromkeys([name, *self.names]))[:REMEMBERED_NAMES]


def _all_of(kind: type, values: object) -> bool:
    return isinstance(values, list) and all(type(value) is kind for value in values)


def _is_name(text: str) -> bool:
    try:
        return clean_name(text) == text
    except Refused:
        return False


def _is_window_size(size: Any) -> bool:  # noqa: ANN401 - whatever the file holds
    return _all_of(int, size) and len(size) == 2 and all(side in _WINDOW_SIDES for side in size)


_IS_VALID: dict[str, Callable[[Any], bool]] = {
    "language": lambda value: value in ("de", "en"),
    "volume": lambda value: type(value) is int and 0 <= value <= 100,
    "pace": lambda value: value in ("calm", "normal", "fast"),
    "reduced_motion": lambda value: type(value) is bool,
    "play_forced_moves": lambda value: type(value) is bool,
    "table_mode": lambda value: type(value) is bool,
    "names": lambda value: _all_of(str, value) and all(map(_is_name, value)),
    "games": lambda value: type(value) is dict and _all_of(dict, list(value.values())),
    "window_size": _is_window_size,
    "sharing_address": lambda value: type(value) is str,
    "sharing_port": lambda value: type(value) is int and 0 < value < 65_536,
}


def load_settings(folder: Path) -> Settings:
    """Read the settings. Whatever is missing or broken falls back to its default."""
    stored = _stored(folder / SETTINGS_FILE) or {}
    settings = Settings()
    for key, value in stored.items():
        if key not in _IS_VALID:
            settings.unknown[key] = value
        elif _IS_VALID[key](value):
            setattr(settings, key, value)
    return settings


def save_settings(folder: Path, settings: Settings, before: dict[str, Any] | None = None) -> None:
    """Store what has changed, so that another window's changes stay, or raise OSError.

    The file is replaced in one step. A broken one is kept beside it.

    Args:
        folder: The data folder.
        settings: The present values.
        before: What ``as_stored`` gave when they were loaded or last saved; None for the defaults.
    """
    # Late, because the first frame does without SQLite.
    from eventstore.userdata.file_lock import file_lock

    path, before = folder / SETTINGS_FILE, before or as_stored(Settings())
    with file_lock(folder / SETTINGS_LOCK_FILE), atomic_write(behind_links(path)) as partial:
        stored = _stored(path)
        values = _with_changes(stored or before, before, as_stored(settings))
        partial.write_text(json.dumps(values, indent=2) + "\n", "utf-8")
        if stored is None and path.is_file():
            atomic_copy(path, folder / BROKEN_SETTINGS_FILE)


def as_stored(settings: Settings) -> dict[str, Any]:
    """Return a copy of the settings in the form of their file."""
    known = dict(vars(settings))
    values: dict[str, Any] = json.loads(json.dumps(known.pop("unknown") | known))
    return values


def _with_changes(
    stored: dict[str, Any], before: dict[str, Any], after: dict[str, Any]
) -> dict[str, Any]:
    usable = {key: v for key, v in stored.items() if key not in _IS_VALID or _IS_VALID[key](v)}
    values = merged(before, after, usable)
    if "names" in values:
        values["names"] = values["names"][:REMEMBERED_NAMES]
    # A value that this release cannot use stays, unless that very setting has changed.
    return stored | values


def _stored(path: Path) -> dict[str, Any] | None:
    try:
        stored = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None
