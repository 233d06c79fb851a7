"""Writes the menu entry for a PROGRAM, the file type and the icon into a SHARE folder."""

import sys
from pathlib import Path

from spielkiste.desktop import menu_files

program, share = sys.argv[1:]
for place, content in menu_files([program]).items():
    path = Path(share, place)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
