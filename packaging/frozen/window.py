"""The frozen ``spielkiste-window``: what menus and double clicks start."""

import sys

from spielkiste.windowed import main

sys.exit(main())
