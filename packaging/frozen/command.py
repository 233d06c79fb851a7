"""The frozen ``spielkiste``: the command line."""

import sys

from spielkiste.cli.main import main

sys.exit(main())
