"""The unfinished matches that the home screen offers.

Loading the store takes longer than all the rest of a launch. So the window leaves a note of them
when it closes, and the next one draws its first frame from that, if the database is unchanged.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from core.support.errors import Error
from core.support.language import current_language
from eventstore.userdata.folder import DATABASE_FILE, SHELF_FILE
from ui_kivy.registry.games import GAME_UIS, cover_of
from ui_kivy.screens.listing import Card

if TYPE_CHECKING:
    from eventstore.store import EventStore

# Part of the seal. Raise it when a card or a game's preview changes.
_VERSION = 1
_LONGEST_NOTE = 100_000


def waiting(store: "EventStore") -> list[Card]:
    """Return them, the last played first."""
    limits = {game: cover_of(game).home_slots for game in GAME_UIS}
    return [Card.of(listing) for listing in store.last_played(limits)]


def leave_note(store: "EventStore", folder: Path) -> None:
    """Write them down for the next launch, which does without if this fails."""
    with suppress(Error, OSError):
        # Before the question, so that another program's write in between spoils the seal.
        circumstances = _circumstances(folder)
        cards = json.dumps(waiting(store)).encode()
        (folder / SHELF_FILE).write_bytes(_seal(circumstances, cards) + cards)


def noted(folder: Path) -> list[Card] | None:
    """Return them as they were written down, or None if that may no longer be true."""
    with suppress(OSError):
        if (folder / SHELF_FILE).is_file():
            with (folder / SHELF_FILE).open("rb") as note:
                seal, cards = note.readline(_LONGEST_NOTE), note.read(_LONGEST_NOTE)
            if seal == _seal(_circumstances(folder), cards):
                return [Card(*fields) for fields in json.loads(cards)]
    return None


def _circumstances(folder: Path) -> bytes:
    database = (folder / DATABASE_FILE).stat()
    return ascii((_VERSION, current_language(), database.st_size, database.st_mtime_ns)).encode()


def _seal(circumstances: bytes, cards: bytes) -> bytes:
    return b"%08x\n" % crc32(circumstances + cards)
