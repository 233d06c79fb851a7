"""Brings the German catalogue in line with the source, and compiles it.

Run it after changing a message, fill in the empty entries of ``core/support/locale/de.po`` that it
lists, and run it again.
"""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "core" / "support" / "locale" / "de.po"
COMPILED = SOURCE.with_suffix(".mo")
PACKAGES = ("core", "eventstore", "spielkiste", "ui_kivy", "ui_web")


def updated_catalogue() -> Catalog:
    """Return exactly the source's messages, with the translations that exist so far."""
    with SOURCE.open("rb") as file:
        known = read_po(file)
    catalogue = Catalog(locale="de", fuzzy=False, header_comment="# Spielkiste in German.")
    catalogue.mime_headers = known.mime_headers
    for package in PACKAGES:
        for _file, _line, text, _comments, _context in extract_from_dir(ROOT / package):
            message = text if isinstance(text, str) else tuple(text[:2])
            earlier = known.get(message)
            catalogue.add(message, earlier.string if earlier and earlier.id == message else None)
    return catalogue


def untranslated(catalogue: Catalog) -> list[str]:
    """Return the messages that still lack their German."""
    return [
        str(message.id)
        for message in catalogue
        if message.id and not (message.string and all(message.string))
    ]


def compiled(catalogue: Catalog) -> bytes:
    """Return the catalogue in the form that gettext reads."""
    buffer = BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def main() -> int:
    """Rewrite both files, and list what is left to translate."""
    catalogue = updated_catalogue()
    with SOURCE.open("wb") as file:
        write_po(file, catalogue, width=100, no_location=True, sort_output=True)
    COMPILED.write_bytes(compiled(catalogue))
    missing = untranslated(catalogue)
    for message in missing:
        print(message)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
