"""The user's settings: a small JSON file beside the database."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from core.language import Language
from eventstore.folder import SETTINGS_FILE

REMEMBERED_NAMES = 12


class Settings(BaseModel):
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
    """

    # Keys from a newer release are kept, so that trying an older one loses nothing.
    model_config = ConfigDict(extra="allow", validate_assignment=True)

    language: Language | None = None
    volume: int = Field(default=70, ge=0, le=100)
    pace: Literal["calm", "normal", "fast"] = "normal"
    reduced_motion: bool = False
    play_forced_moves: bool = True
    table_mode: bool = False
    names: list[str] = []
    games: dict[str, dict[str, Any]] = {}

    def remember_name(self, name: str) -> None:
        """Put a name first among those that are offered."""
        self.names = list(dict.fromkeys([name, *self.names]))[:REMEMBERED_NAMES]


def load_settings(folder: Path) -> Settings:
    """Read the settings. Whatever is missing or broken falls back to its default."""
    try:
        stored = json.loads((folder / SETTINGS_FILE).read_bytes())
    except (OSError, ValueError, RecursionError):
        return Settings()
    settings = Settings()
    for key, value in stored.items() if isinstance(stored, dict) else ():
        with suppress(ValidationError):
            settings = Settings.model_validate({**settings.model_dump(), key: value})
    return settings


def save_settings(folder: Path, settings: Settings) -> None:
    """Replace the settings file in one step, or raise OSError."""
    partial = folder / f"{SETTINGS_FILE}.{os.getpid()}.partial"
    try:
        partial.write_text(json.dumps(settings.model_dump(), indent=2) + "\n", encoding="utf-8")
        partial.replace(folder / SETTINGS_FILE)
    finally:
        partial.unlink(missing_ok=True)
