"""Where Spielkiste keeps its files."""

import os
from pathlib import Path

from platformdirs import user_data_path

DATABASE_FILE = "spielkiste.db"
BACKUP_FILE = "spielkiste.backup.db"
MATCH_FILE_SUFFIX = ".spiel"
SETTINGS_FILE = "settings.json"
BROKEN_SETTINGS_FILE = "settings.broken.json"
SETTINGS_LOCK_FILE = "settings.lock"
INVITATIONS_FILE = "invitations.json"
INVITATIONS_LOCK_FILE = "invitations.lock"
LISTS_FOLDER = "lists"
SHELF_FILE = "shelf.cache"
LOG_FILE = "spielkiste.log"


def data_folder(chosen: str | os.PathLike[str] | None = None) -> Path:
    """Return the chosen folder, else ``SPIELKISTE_DATA_DIR``, else the platform's own."""
    folder = chosen or os.environ.get("SPIELKISTE_DATA_DIR")
    if not folder:
        return usual_folder()
    # Unlike Path.expanduser, this leaves an unknown ~name alone instead of raising.
    return Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111


def journals_of(database: Path) -> list[Path]:
    """Return the files that SQLite has left beside a database, and would apply to it."""
    # Another program may have switched the database to a write-ahead log.
    paths = (Path(f"{database}{suffix}") for suffix in ("-journal", "-wal"))
    return [path for path in paths if path.exists()]


def usual_folder() -> Path:
    """Return the platform's place for a user's data."""
    return user_data_path("spielkiste", appauthor=False)
