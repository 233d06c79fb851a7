"""Where the program's icon is."""

from pathlib import Path

ICON = Path(__file__).with_name("icon.png")
