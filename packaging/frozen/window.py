"""The frozen ``spielkiste-window``: what menus and double clicks start."""

import sys

from spielkiste.cli.main import main

sys.exit(main())
